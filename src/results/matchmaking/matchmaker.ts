import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { hasHouseRules } from '../../engine/index.js';
import { settingsOf } from '../../games/model/settings.js';
import type { BotLevel } from '../../games/model/bot-levels.js';
import type { NewEntry } from '../../games/model/events.js';
import { create } from '../../games/model/seating.js';
import { Committer } from '../../games/store/committer.js';
import { GameWriter } from '../../games/store/game-writer.js';
import { nth } from '../../lib/lists.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { sideOfKey } from '../ratings/pools.js';
import { balancedSeats } from './balance.js';
import { type Candidate, type Line, LineStore } from './line.store.js';
import { type Party, tablesAmong, type Waiter } from './parties.js';
import type { Terms } from './terms.js';

const POLL_MS = 1000;
const LINES_AT_ONCE = 20;
/** Then it is another line's turn. */
const TABLES_AT_ONCE = 10;
const FILLER: BotLevel = 'easy';

/** Turns tickets into games. Every instance has one, and they need know nothing of each other. */
@Injectable()
export class Matchmaker implements OnApplicationBootstrap {
  private lookNow: (() => void) | undefined;

  constructor(
    private readonly lines: LineStore,
    private readonly writer: GameWriter,
    private readonly committer: Committer,
    private readonly source: DataSource,
    private readonly tasks: BackgroundTasks,
  ) {}

  onApplicationBootstrap(): void {
    this.lookNow = this.tasks.every('match the queue', POLL_MS, () => this.look());
  }

  /** Spares a new ticket the wait for the next look. Nothing is lost without it. */
  wake(): void {
    this.lookNow?.();
  }

  private async look(): Promise<void> {
    const due = await this.lines.due(LINES_AT_ONCE);
    let claimed = 0;
    for (const line of due) {
      if (!(await this.lines.claim(line))) continue;
      claimed++;
      if ((await this.serve(line)) === 0) continue;
      await this.lines.makeDue(line);
      this.wake();
    }
    if (claimed === LINES_AT_ONCE) this.wake();
  }

  /** Gives how many games it started. */
  private async serve(line: Line): Promise<number> {
    const waiters = await this.lines.candidates(line);
    if (waiters.length === 0) return 0;
    const { ruleset } = nth(waiters, 0).terms;
    let started = 0;
    for (const parties of tablesAmong(waiters, ruleset, await this.lines.oddsAmong(waiters))) {
      const seated = waiters.filter((it) => parties.some((party) => party.includes(it)));
      if (await this.start(line, seated, parties)) started++;
      if (started === TABLES_AT_ONCE) break;
    }
    return started;
  }

  /** The game and its tickets are written together, so neither can be without the other. */
  private async start(
    line: Line,
    seated: readonly Candidate[],
    parties: readonly Party[],
  ): Promise<boolean> {
    const side = sideOfKey(line.side);
    // They all come to the same rules, but one who asked for plain ones may know no others.
    const { terms } = seated.find((it) => !hasHouseRules(it.terms.ruleset)) ?? nth(seated, 0);
    const hostId = side.applicationId ?? nth(seated, 0).playerId;
    const entry = openingOf(terms, hostId, balancedSeats(parties, terms.ruleset));
    const change = await this.writer.creationOf(entry, side, null);
    const announce = await this.source.transaction(async (manager) =>
      (await this.lines.match(manager, seated, change.after.id))
        ? this.committer.writeWithin(manager, change)
        : null,
    );
    announce?.();
    return announce !== null;
  }
}

function openingOf(terms: Terms, hostId: string, seats: readonly (Waiter | null)[]): NewEntry {
  const { ruleset, rated, ...clock } = terms;
  return create({
    settings: settingsOf({ ruleset, rated }, hostId, clock),
    entropy: null,
    maker: null,
    players: seats.flatMap((it, seat) => (it ? { seat, playerId: it.playerId } : [])),
    bots: seats.flatMap((it, seat) => (it ? [] : { seat, level: FILLER })),
    invited: [],
    setup: null,
  });
}
