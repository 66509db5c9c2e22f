import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { hasHouseRules } from '../../engine/index.js';
import { RatedMeetings } from '../../games/lobby/rated-meetings.js';
import { Committer } from '../../games/store/committer.js';
import { GameWriter } from '../../games/store/game-writer.js';
import { isLiveAt } from '../../games/store/member-rows.js';
import type { Change } from '../../games/store/stored-game.js';
import { OpenStreams } from '../../identity/open-streams.js';
import { KeyedQueue } from '../../lib/keyed-queue.js';
import { nth } from '../../lib/lists.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { isOutage } from '../../platform/database/failures.js';
import { accountOf, type Payer } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { WallClock } from '../../platform/wall-clock.js';
import type { WorkOf } from '../../platform/workers/work.js';
import { Workers } from '../../platform/workers/workers.js';
import { tenantOfKey } from '../ratings/pools.js';
import { balancedSeats } from './balance.js';
import { type Candidate, type Group, GroupStore } from './group.store.js';
import { openingOf, playersIn } from './opening.js';
import { type Block, firstTables, type Party } from './parties.js';
import { QueueTicketStore } from './queue-ticket.store.js';

/** How soon it notices another instance's tickets. A quick one lasts 30 seconds unless it is renewed. */
const IDLE_MS = 10_000;
const RENEWAL_MS = 2000;
const SECOND_LOOK_MS = 500;
/** Between two claims, since a due ticket that another instance holds is passed over at once. */
const PAUSE_MS = 20;
/** Then it is another group's turn. */
const TABLES_AT_ONCE = 10;
/** The search for tables grows with the square of those who wait, and faster if they block each other. */
const MOST_SEATED_ON_REQUEST_THREAD = 16;

const SEATING: WorkOf<typeof firstTables> = {
  script: import.meta.resolve('./parties.js'),
  name: 'firstTables',
};

/**
 * Turns tickets into games. Every instance has one, and they need know nothing of each other. A new
 * ticket is looked at in its own player's turn, and any other only when it is due.
 */
@Injectable()
export class Matchmaker implements OnApplicationBootstrap {
  private readonly oneAtATime = new KeyedQueue();
  private lookBy?: (time: number) => void;
  private renewedAt = -Infinity;
  private wasCutOff = false;

  constructor(
    private readonly groups: GroupStore,
    private readonly tickets: QueueTicketStore,
    private readonly meetings: RatedMeetings,
    private readonly streams: OpenStreams,
    private readonly writer: GameWriter,
    private readonly committer: Committer,
    private readonly source: DataSource,
    private readonly tasks: BackgroundTasks,
    private readonly pacer: Pacer,
    private readonly workers: Workers,
    private readonly clock: WallClock,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.tickets.reprieveAll();
    this.committer.on('committed', (change) => this.release(change));
    this.lookBy = this.tasks.whenDue('match the queue', IDLE_MS, () =>
      this.look().catch((error: unknown) => {
        this.wasCutOff ||= isOutage(error);
        throw error;
      }),
    );
    this.lookBy(0);
  }

  /** Spares a new ticket the wait behind those that are due. Nothing is lost without it. */
  welcome(player: Payer, group: Group): void {
    this.tasks.run('match a new ticket', async () => {
      const claimed = await this.pacer.load(player, () => this.groups.claim(group));
      if (claimed.length > 0) await this.serve(group, player);
    });
    this.lookIn(SECOND_LOOK_MS);
  }

  /** Whoever has just stopped playing a live game may have a ticket that waited for that. */
  private release({ before, after }: Change): void {
    const freed = before?.state.seats.filter(
      ({ playerId }, seat) =>
        playerId &&
        isLiveAt(before.state, seat) &&
        !(isLiveAt(after.state, seat) && after.state.seats[seat]?.playerId === playerId),
    );
    if (!freed?.length) return;
    this.tasks.run('release held tickets', async () => {
      if (await this.groups.wake(freed.flatMap(({ playerId }) => playerId ?? []))) this.lookIn(0);
    });
  }

  private lookIn(milliseconds: number): void {
    this.lookBy?.(this.clock.now() + milliseconds);
  }

  /** Serves the groups that are due, with applications taking turns, and sleeps until the next is. */
  private async look(): Promise<void> {
    if (this.wasCutOff) await this.tickets.reprieveAll();
    this.wasCutOff = false;
    const { dueInMs, hasQuick } = await this.groups.outlook();
    if (dueInMs === null) return;
    if (hasQuick) await this.renewListenersTickets();
    if (dueInMs > 0) return this.lookIn(dueInMs);
    const served = (await this.groups.claim()).map((group) =>
      this.serve(group, { playerId: `queue of ${group.tenant}`, address: '' }),
    );
    await Promise.all(served);
    this.lookIn(PAUSE_MS);
  }

  /** A player who has a stream open here is still there. */
  private async renewListenersTickets(): Promise<void> {
    if (this.clock.now() >= this.renewedAt + RENEWAL_MS) {
      this.renewedAt = this.clock.now();
      const awaited = await this.tickets.awaitedPlayers();
      await this.tickets.noteSeen(awaited.filter((id) => this.streams.isListening(id)));
    }
    this.lookBy?.(this.renewedAt + RENEWAL_MS);
  }

  private serve(group: Group, payer: Payer): Promise<void> {
    return this.oneAtATime.run(group.tenant + group.termsId, async () => {
      const [waiters, blocks] = await this.pacer.load(payer, async () => {
        const found = await this.groups.candidates(group);
        return [found, await this.groups.blocksAmong(found)] as const;
      });
      let hasStarted = false;
      for (const parties of await this.tablesAmong(waiters, blocks, payer)) {
        const ids = parties.flat().map(({ ticketId }) => ticketId);
        const seated = waiters.filter(({ ticketId }) => ids.includes(ticketId));
        if (await this.start(group, seated, parties)) hasStarted = true;
      }
      if (!hasStarted) return;
      await this.groups.makeDue(group);
      this.lookIn(0);
    });
  }

  private async tablesAmong(
    waiters: readonly Candidate[],
    blocks: readonly Block[],
    payer: Payer,
  ): Promise<(readonly Party[])[]> {
    if (waiters.length === 0) return [];
    const seating = {
      waiters,
      shape: nth(waiters, 0).terms.ruleset,
      blocks,
      mostTables: TABLES_AT_ONCE,
    };
    return waiters.length <= MOST_SEATED_ON_REQUEST_THREAD
      ? firstTables(seating)
      : this.workers.run(SEATING, accountOf(payer), () => seating);
  }

  /** The game and its tickets are written together, so neither can be without the other. */
  private async start(
    group: Group,
    seated: readonly Candidate[],
    parties: readonly Party[],
  ): Promise<boolean> {
    const application = tenantOfKey(group.tenant);
    // They all come to the same rules, but one who asked for plain ones may know no others.
    const { terms } = seated.find((it) => !hasHouseRules(it.terms.ruleset)) ?? nth(seated, 0);
    const hostId = application.applicationId ?? nth(seated, 0).playerId;
    const seats = balancedSeats(parties, terms.ruleset);
    const lineUp = { ruleset: terms.ruleset, players: playersIn(seats) };
    const isRated = terms.rated && (await this.meetings.haveRoom(lineUp));
    const entry = openingOf(terms, hostId, seats, terms.rated && !isRated);
    const change = await this.writer.creationOf(entry, application, null);
    const announce = await this.source.transaction(async (manager) =>
      (!isRated || (await this.meetings.reserve(lineUp, manager))) &&
      (await this.groups.match(manager, seated, change.after.id))
        ? this.committer.writeWithin(manager, change)
        : null,
    );
    announce?.();
    return announce !== null;
  }
}
