import { type Caller, type Visitor, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import {
  CredentialsInput,
  MeDto,
  PlayerDto,
  PlayerQuery,
  RegisterInput,
  SignedInDto,
  UpdateMeInput,
} from './players.dto.js';
import { PlayersService } from './players.service.js';

@Endpoints('Players')
export class PlayersEndpoints {
  constructor(private readonly players: PlayersService) {}

  @Endpoint({
    name: 'registerPlayer',
    route: 'POST /v1/players',
    summary: 'Register a guest',
    description:
      'Makes a player and its first token. A name is all that it takes, unless the service’s `registration` is `invite` or `closed`.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: RegisterInput,
    graphqlInput: UpdateMeInput,
    output: SignedInDto,
    creates: true,
    errors: ['REGISTRATION_CLOSED'],
  })
  register(@Input() input: RegisterInput): Promise<SignedInDto> {
    return this.players.register(input);
  }

  @Endpoint({
    name: 'player',
    route: 'GET /v1/players/{id}',
    summary: 'Get a player',
    description: 'Anyone who knows the id may read the name.',
    access: 'anyone',
    input: PlayerQuery,
    output: PlayerDto,
  })
  player(@Who() visitor: Visitor, @Input() { id }: PlayerQuery): Promise<PlayerDto> {
    return this.players.player(visitor, id);
  }

  @Endpoint({
    name: 'me',
    route: 'GET /v1/me',
    summary: 'Get my account',
    description: 'The player whose token this is, or for a key by itself its application.',
    access: 'host',
    output: MeDto,
  })
  me(@Who() caller: Caller): Promise<MeDto> {
    return this.players.me(caller.playerId);
  }

  @Endpoint({
    name: 'renameMe',
    route: 'PATCH /v1/me',
    summary: 'Change my name or language',
    description: 'A new name shows in all my games, past ones too.',
    access: 'player',
    input: UpdateMeInput,
    output: MeDto,
  })
  update(@Who() caller: Caller, @Input() input: UpdateMeInput): Promise<MeDto> {
    return this.players.update(caller.playerId, input);
  }

  @Endpoint({
    name: 'setCredentials',
    route: 'PUT /v1/me/credentials',
    summary: 'Set my login and password',
    description:
      'A guest becomes an account that other devices can sign in to. Tokens stay valid, unless I say `signOutOthers`. It is not for an application’s players.',
    access: 'player',
    needsLastingToken: true,
    rate: 'sign-in',
    input: CredentialsInput,
    output: MeDto,
    errors: ['LOGIN_TAKEN'],
  })
  setCredentials(@Who() caller: Caller, @Input() input: CredentialsInput): Promise<MeDto> {
    return this.players.setCredentials(caller, input);
  }
}
