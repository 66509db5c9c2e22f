import { type KeyHolder, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input, type Page, PageQuery } from '../platform/api/index.js';
import {
  AppPlayerDto,
  AppPlayerPage,
  AppPlayerQuery,
  CreateAppPlayerTokenInput,
  DeleteAppPlayerInput,
  PutAppPlayerInput,
  ShortLivedTokenDto,
} from './app-players.dto.js';
import { AppPlayersService } from './app-players.service.js';

@Endpoints('Applications')
export class AppPlayersEndpoints {
  constructor(private readonly players: AppPlayersService) {}

  @Endpoint({
    name: 'putAppPlayer',
    route: 'PUT /v1/app/players/{externalId}',
    summary: 'Make or update one of my players',
    description: 'Then send `Act-As` with the key to do anything as that player.',
    access: 'application',
    input: PutAppPlayerInput,
    output: AppPlayerDto,
    errors: ['LIMIT_REACHED'],
  })
  put(@Who() key: KeyHolder, @Input() input: PutAppPlayerInput): Promise<AppPlayerDto> {
    return this.players.put(key, input);
  }

  @Endpoint({
    name: 'appPlayer',
    route: 'GET /v1/app/players/{externalId}',
    summary: 'Get one of my players',
    description: 'With the metadata that was stored with them.',
    access: 'application',
    input: AppPlayerQuery,
    output: AppPlayerDto,
  })
  find(@Who() key: KeyHolder, @Input() { externalId }: AppPlayerQuery): Promise<AppPlayerDto> {
    return this.players.find(key, externalId);
  }

  @Endpoint({
    name: 'appPlayers',
    route: 'GET /v1/app/players',
    summary: 'List my players',
    description: 'In the order of their external ids.',
    access: 'application',
    input: PageQuery,
    output: AppPlayerPage,
  })
  list(@Who() key: KeyHolder, @Input() query: PageQuery): Promise<Page<AppPlayerDto>> {
    return this.players.page(key, query);
  }

  @Endpoint({
    name: 'deleteAppPlayer',
    route: 'DELETE /v1/app/players/{externalId}',
    summary: 'Delete one of my players',
    description:
      'As if they had deleted their account. The external id is then free for a new player. Only the operator can delete one who is banned.',
    access: 'application',
    input: DeleteAppPlayerInput,
  })
  async delete(@Who() key: KeyHolder, @Input() input: DeleteAppPlayerInput): Promise<true> {
    await this.players.delete(key, input.externalId);
    return true;
  }

  @Endpoint({
    name: 'createAppPlayerToken',
    route: 'POST /v1/app/players/{externalId}/tokens',
    summary: 'Get a short-lived token for one of my players',
    description:
      'For their own browser or phone. It cannot make itself last: credentials, tokens and webhooks are closed to it.',
    access: 'application',
    input: CreateAppPlayerTokenInput,
    output: ShortLivedTokenDto,
    creates: true,
  })
  token(
    @Who() key: KeyHolder,
    @Input() input: CreateAppPlayerTokenInput,
  ): Promise<ShortLivedTokenDto> {
    return this.players.issueToken(key, input);
  }
}
