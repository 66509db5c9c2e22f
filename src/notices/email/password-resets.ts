import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { hashOf } from '../../identity/token.entity.js';
import { DAY_MS, HOUR_MS } from '../../lib/durations.js';
import { newId } from '../../platform/ids.js';
import type { Job } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { lockPlayer } from '../../players/lock-player.js';
import { hashPassword } from '../../players/passwords.js';
import { PlayerRow } from '../../players/player.entity.js';
import { PlayersService } from '../../players/players.service.js';
import { EmailRow, MailedLinkRow } from './email.entity.js';
import { deadLink, MailedLinks } from './mailed-links.js';
import { Mailer } from './mailer.js';

const REQUESTS_IN_AN_HOUR = 3;
const REQUESTS_IN_A_DAY = 10;

const OWNERS = `
  SELECT id, password_hash AS "passwordHash" FROM emails JOIN players ON id = player_id
  WHERE address = $1 AND verified AND password_hash IS NOT NULL AND NOT banned ORDER BY id LIMIT 5`;

@Injectable()
export class PasswordResets {
  private readonly requests = this.jobs.define<{ address: string }>({
    name: 'reset-request',
    ...this.mailer.jobSettings,
    run: ([job]) => this.mailOwners(job),
  });

  constructor(
    private readonly source: DataSource,
    private readonly jobs: Jobs,
    private readonly links: MailedLinks,
    private readonly mailer: Mailer,
    private readonly players: PlayersService,
    private readonly personalData: PersonalData,
    private readonly clock: WallClock,
  ) {}

  /** It looks up no account, so neither its answer nor its time can tell of one. */
  async request(address: string): Promise<void> {
    this.mailer.requireOn();
    // By the exact address: requests for another spelling send nothing, so must use up nothing.
    const like = { kind: 'reset-request', mailboxHash: hashOf(address) } as const;
    await this.links.forMailbox(address, async (manager) => {
      await this.links.requireRoom(manager, like, REQUESTS_IN_A_DAY, DAY_MS);
      await this.links.requireRoom(manager, like, REQUESTS_IN_AN_HOUR, HOUR_MS);
      await manager.insert(MailedLinkRow, { ...like, id: newId(), createdAt: this.clock.date() });
      await this.requests.add(manager, { payload: { address } });
    });
  }

  async complete(token: string, password: string): Promise<void> {
    const { playerId, address, passwordMark } = await this.links.opened('reset', token);
    const passwordHash = await hashPassword(password);
    const login = await this.source.transaction(async (manager) => {
      await lockPlayer(manager, playerId);
      const player = await manager.findOneBy(PlayerRow, { id: playerId, banned: false });
      const isStillTheirs = await manager.existsBy(EmailRow, { playerId, address, verified: true });
      if (!isStillTheirs || !player?.login || hashOf(player.passwordHash ?? '') !== passwordMark)
        throw deadLink();
      await this.personalData.reset({ manager, playerId, isByMail: true });
      await manager.update(PlayerRow, playerId, { passwordHash });
      return player.login;
    });
    await this.players.forgetGuesses(login);
  }

  private mailOwners({ payload: { address } }: Job<{ address: string }>): Promise<void> {
    return this.source.transaction(async (manager) => {
      const owners = await manager.query<{ id: string; passwordHash: string }[]>(OWNERS, [address]);
      for (const { id: playerId, passwordHash } of owners) {
        const passwordMark = hashOf(passwordHash);
        await this.links.send(manager, { kind: 'reset', playerId, address, passwordMark });
      }
    });
  }
}
