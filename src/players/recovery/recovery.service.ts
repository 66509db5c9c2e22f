import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { MoreThan, Repository } from 'typeorm';
import { banned } from '../../identity/principals.js';
import { TokenIssuer } from '../../identity/token-issuer.js';
import { hashOf } from '../../identity/token.entity.js';
import { ApiError } from '../../platform/errors.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { message } from '../../platform/words/message.js';
import { PlayerRow } from '../player.entity.js';
import type { SignedInDto } from '../players.dto.js';
import { PlayersService } from '../players.service.js';
import { asRecoveryCode, type RecoverInput, type RecoveryCodeDto } from './recovery.dto.js';

const CODE_MS = 24 * 60 * 60_000;
const CODE_BYTES = 12;

/** Codes that sign a player in once, for one who has lost their password or has none yet. */
@Injectable()
export class RecoveryService {
  constructor(
    @InjectRepository(PlayerRow) private readonly rows: Repository<PlayerRow>,
    private readonly players: PlayersService,
    private readonly issuer: TokenIssuer,
    private readonly clock: WallClock,
    private readonly personalData: PersonalData,
  ) {}

  /** It takes the place of any earlier code. */
  async issue(id: string): Promise<RecoveryCodeDto> {
    const [shown, stored] = this.newCode();
    await this.rows.update({ id }, stored);
    return shown;
  }

  /** Makes a player who has nothing but a code, whatever `REGISTRATION` is. */
  async makePlayer(
    player: Pick<PlayerRow, 'id' | 'name' | 'bot' | 'locale'>,
  ): Promise<RecoveryCodeDto> {
    const [shown, stored] = this.newCode();
    await this.rows.insert({ ...player, ...stored, createdAt: this.clock.date() });
    return shown;
  }

  async redeem({ code, label = null, idempotencyKey }: RecoverInput): Promise<SignedInDto> {
    const request = { asked: ['recover', code, label], idempotencyKey, label };
    const { playerId, ...issued } = await this.issuer.issue(request, async (manager) => {
      const row = await manager.findOne(PlayerRow, {
        where: { recoveryHash: hashOf(code), recoveryExpiresAt: MoreThan(this.clock.date()) },
        lock: { mode: 'for_no_key_update' },
      });
      if (!row) throw new ApiError('UNAUTHENTICATED', message('login.wrongCode'));
      if (row.banned) throw banned();
      await this.personalData.reset({ manager, playerId: row.id, isByMail: false });
      // The password may be a thief's.
      const ended = { recoveryHash: null, recoveryExpiresAt: null, passwordHash: null };
      await manager.update(PlayerRow, row.id, ended);
      return row.id;
    });
    const { name, bot } = await this.players.me(playerId);
    return { id: playerId, name, bot, ...issued };
  }

  private newCode(): [shown: RecoveryCodeDto, stored: Partial<PlayerRow>] {
    const code = randomBytes(CODE_BYTES)
      .toString('hex')
      .replace(/.{4}(?!$)/g, '$&-');
    const expiresAt = this.clock.date(CODE_MS);
    return [
      { code, expiresAt },
      { recoveryHash: hashOf(asRecoveryCode(code)), recoveryExpiresAt: expiresAt },
    ];
  }
}
