import type { StreamableFile } from '@nestjs/common';
import { AccountDto, PlayerDataDto } from '../accounts/accounts.dto.js';
import { PlayerDataService } from '../accounts/player-data.service.js';
import { type Visitor, Who } from '../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Operation,
  type Page,
  Resolve,
  Route,
} from '../platform/api/index.js';
import { RecoveryCodeDto } from '../players/recovery/recovery.dto.js';
import { AdminPlayersService } from './admin-players.service.js';
import {
  AccountPage,
  AdminPlayerInput,
  CreatePlayerInput,
  ExportPlayerQuery,
  FindPlayersQuery,
  NewPlayerDto,
  UpdatePlayerInput,
} from './admin.dto.js';

const EXPORT_PLAYER: Operation = {
  name: 'adminExportPlayer',
  route: 'GET /v1/admin/players/{id}/data',
  summary: 'Export a player’s data',
  description: 'What `myData` would give them. A running game is as a spectator sees it.',
  access: 'operator',
  input: ExportPlayerQuery,
  output: PlayerDataDto,
};

@Endpoints('Admin')
export class AdminPlayersEndpoints {
  constructor(
    private readonly players: AdminPlayersService,
    private readonly data: PlayerDataService,
  ) {}

  @Endpoint({
    name: 'adminPlayers',
    route: 'GET /v1/admin/players',
    summary: 'Find players',
    description: 'Newest first, those of every application too.',
    access: 'operator',
    input: FindPlayersQuery,
    output: AccountPage,
  })
  search(@Input() query: FindPlayersQuery): Promise<Page<AccountDto>> {
    return this.players.search(query);
  }

  @Endpoint({
    name: 'adminCreatePlayer',
    route: 'POST /v1/admin/players',
    summary: 'Make a player',
    description:
      'It works whatever `REGISTRATION` is. The code signs them in once, within a day, by `recoverAccount`.',
    access: 'operator',
    input: CreatePlayerInput,
    output: NewPlayerDto,
    creates: true,
  })
  create(@Input() input: CreatePlayerInput): Promise<NewPlayerDto> {
    return this.players.create(input);
  }

  @Endpoint({
    name: 'adminUpdatePlayer',
    route: 'PATCH /v1/admin/players/{id}',
    summary: 'Rename or ban a player',
    description:
      'A banned player’s tokens are refused, their streams close, and their games go on without them. Lifting the ban gives back no seat. With `annul`, their rated games are voided, and the others get their ratings back.',
    access: 'operator',
    input: UpdatePlayerInput,
    output: AccountDto,
  })
  update(@Input() input: UpdatePlayerInput): Promise<AccountDto> {
    return this.players.update(input);
  }

  @Endpoint({
    name: 'adminCreateRecoveryCode',
    route: 'POST /v1/admin/players/{id}/recovery-code',
    summary: 'Get a code that signs a player in once',
    description:
      'It lasts a day, and takes the place of any earlier one. It is not for an application’s players.',
    access: 'operator',
    input: AdminPlayerInput,
    output: RecoveryCodeDto,
    creates: true,
  })
  recover(@Input() { id }: AdminPlayerInput): Promise<RecoveryCodeDto> {
    return this.players.recover(id);
  }

  @Endpoint({
    name: 'adminDeletePlayer',
    route: 'DELETE /v1/admin/players/{id}',
    summary: 'Delete a player',
    description: 'As if they had deleted their account. It cannot be undone.',
    access: 'operator',
    input: AdminPlayerInput,
  })
  async delete(@Input() { id }: AdminPlayerInput): Promise<true> {
    await this.players.delete(id);
    return true;
  }

  @Route(EXPORT_PLAYER)
  download(@Who() operator: Visitor, @Input() { id }: ExportPlayerQuery): Promise<StreamableFile> {
    return this.players.export(id, () => this.data.file(operator, id));
  }

  @Resolve(EXPORT_PLAYER)
  page(@Who() operator: Visitor, @Input() query: ExportPlayerQuery): Promise<PlayerDataDto> {
    return this.players.export(query.id, () => this.data.page(operator, query.id, query));
  }
}
