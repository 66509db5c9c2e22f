import type { StreamableFile } from '@nestjs/common';
import { type Caller, Who } from '../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Operation,
  Resolve,
  Route,
} from '../platform/api/index.js';
import { PlayerDataDto, PlayerDataQuery } from './accounts.dto.js';
import { RemovalService } from './removal.service.js';
import { PlayerDataService } from './player-data.service.js';

const MY_DATA: Operation = {
  name: 'myData',
  route: 'GET /v1/me/data',
  summary: 'Download my data',
  description:
    'All that is stored about me. A running game is as a spectator sees it. A banned player may call it.',
  access: 'player',
  evenIfBanned: true,
  rate: 'heavy',
  input: PlayerDataQuery,
  output: PlayerDataDto,
};

@Endpoints('Players')
export class AccountsEndpoints {
  constructor(
    private readonly removals: RemovalService,
    private readonly data: PlayerDataService,
  ) {}

  @Route(MY_DATA)
  download(@Who() caller: Caller): Promise<StreamableFile> {
    return this.data.file(caller, caller.playerId);
  }

  @Resolve(MY_DATA)
  page(@Who() caller: Caller, @Input() query: PlayerDataQuery): Promise<PlayerDataDto> {
    return this.data.page(caller, caller.playerId, query);
  }

  @Endpoint({
    name: 'deleteMe',
    route: 'DELETE /v1/me',
    summary: 'Delete my account',
    description:
      'Resigns my games, and removes my name, login, tokens, webhooks, address, push subscriptions, messages and blocks for good. Other people’s histories stay whole. A banned player may call it, unless they are an application’s.',
    access: 'player',
    needsLastingToken: true,
    evenIfBanned: true,
  })
  async delete(@Who() caller: Caller): Promise<true> {
    await this.removals.deleteUnlessItLiftsBan(caller.playerId);
    return true;
  }
}
