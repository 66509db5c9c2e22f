import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { hashOf } from '../../identity/token.entity.js';
import { TokensService } from '../../identity/tokens.service.js';
import { hashPassword } from '../../players/passwords.js';
import { PlayerRow } from '../../players/player.entity.js';
import { PlayersService } from '../../players/players.service.js';
import { PushService } from '../push/push.service.js';
import { DAY_MS, deadLink, HOUR_MS, Letters } from './letters.js';
import { Mailer } from './mailer.js';

const REQUESTS_IN_AN_HOUR = 3;
const REQUESTS_IN_A_DAY = 10;

@Injectable()
export class PasswordResets {
  constructor(
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly letters: Letters,
    private readonly mailer: Mailer,
    private readonly accounts: PlayersService,
    private readonly tokens: TokensService,
    private readonly push: PushService,
  ) {}

  /** It looks up no account, so neither its answer nor its time can tell of one. */
  async request(address: string): Promise<void> {
    this.mailer.requireOn();
    // By the exact address: requests for another spelling send nothing, so must use up nothing.
    const like = { kind: 'reset-request', mailboxHash: hashOf(address) } as const;
    await this.letters.forMailbox(address, async (manager) => {
      await this.letters.requireRoom(manager, like, REQUESTS_IN_A_DAY, DAY_MS);
      await this.letters.requireRoom(manager, like, REQUESTS_IN_AN_HOUR, HOUR_MS);
      await this.letters.add(manager, { ...like, address, playerId: null });
    });
  }

  async complete(token: string, password: string): Promise<void> {
    const { playerId: id, passwordMark } = await this.letters.opened('reset', token);
    const { login, passwordHash: old } =
      (await this.players.findOneBy({ id, banned: false })) ?? {};
    if (!login || !old || hashOf(old) !== passwordMark) throw deadLink();
    const passwordHash = await hashPassword(password);
    // Before, so that a reset that is cut short can be done again; after, for a sign-in meanwhile.
    await this.tokens.revoke(id, () => true);
    const { affected } = await this.players.update({ id, passwordHash: old }, { passwordHash });
    if (!affected) throw deadLink();
    await this.tokens.revoke(id, () => true);
    // A browser that is signed out must not go on hearing of the player's games.
    await this.push.deleteAllOf(id);
    await this.accounts.forgetGuesses(login);
  }
}
