import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Tenant } from '../../identity/tenant.js';
import { KeyedQueue } from '../../lib/keyed-queue.js';
import { ApiError, unavailable } from '../../platform/errors.js';
import { WallClock } from '../../platform/wall-clock.js';
import { message } from '../../platform/words/message.js';
import type { NewEntry } from '../model/events.js';
import { evolveGame } from '../model/evolve.js';
import { type GameState, hasClocks } from '../model/game.js';
import { type Notice, noticesOf, withApplication } from '../model/notices.js';
import { plannedMove, plansAfter } from '../model/plans.js';
import { mayReturnAfter } from '../model/rematches.js';
import { Committer } from './committer.js';
import { GameStore } from './game.store.js';
import type { Outcome } from './idempotency.js';
import {
  type Change,
  type IdempotencyKey,
  newRevision,
  newStoredGame,
  type Step,
  type StoredGame,
} from './stored-game.js';
import { Timekeeper } from './timekeeper.js';

const MOST_ATTEMPTS = 20;

/** A change to a game that is no part of its history, such as new codes. */
export interface Amendment {
  readonly amend: Partial<
    Pick<
      StoredGame,
      'invite' | 'watch' | 'warned' | 'hidden' | 'plans' | 'mayReturn' | 'isResultFinal'
    >
  >;
  readonly notices?: readonly Notice[];
}

export type Decided = NewEntry | Amendment | null;

/** Decides what to do to a game, or throws a refusal. It is asked again if the game moves on. */
export type Decision = (game: StoredGame, now: number) => Decided;

/** The one way to change a game: decide on its state, and commit if that is still its state. */
@Injectable()
export class GameWriter {
  /** Changes to one game take turns here, rather than conflict in the database. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly games: GameStore,
    private readonly committer: Committer,
    private readonly timekeeper: Timekeeper,
    private readonly source: DataSource,
    private readonly clock: WallClock,
  ) {}

  /** `check` runs in the transaction that writes the game, and throws to prevent it. */
  async create(
    newEntry: NewEntry,
    tenant: Tenant,
    key: IdempotencyKey | null,
    check?: (manager: EntityManager) => Promise<void>,
  ): Promise<Outcome> {
    const change = await this.creationOf(newEntry, tenant, key);
    if (check) {
      const announce = await this.source.transaction(async (manager) => {
        await check(manager);
        return this.committer.writeWithin(manager, change);
      });
      announce();
    } else await this.committer.commit(change);
    return outcomeOf(change);
  }

  /** The change that would make a game. Nothing is written yet. */
  async creationOf(
    newEntry: NewEntry,
    tenant: Tenant,
    key: IdempotencyKey | null,
  ): Promise<Change> {
    const step = await this.stepOf(null, newEntry, this.clock.now());
    const game = newStoredGame(step.state, tenant);
    const notices = newsOf(null, game, newEntry);
    return { before: null, after: game, steps: [step], notices, key };
  }

  change(gameId: string, key: IdempotencyKey | null, decide: Decision): Promise<Outcome> {
    return this.queue.run(gameId, () => this.attempt(gameId, key, decide));
  }

  private async attempt(
    gameId: string,
    key: IdempotencyKey | null,
    decide: Decision,
  ): Promise<Outcome> {
    // A commit proves that the cached state was current. A refusal made from it proves nothing.
    const cached = this.games.lastSeen(gameId);
    const hopeful = cached && (await this.changeOf(cached, key, decide).catch(unlessRefused));
    const hoped = hopeful && (await this.committer.commit(hopeful));
    if (hoped) return outcomeOf(hoped);

    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      const game = await this.games.current(gameId);
      const change = await this.changeOf(game, key, decide);
      if (!change) return { game, step: null };
      const committed = await this.committer.commit(change);
      if (committed) return outcomeOf(committed);
    }
    throw unavailable(message('game.changingFast'));
  }

  private async changeOf(
    before: StoredGame,
    key: IdempotencyKey | null,
    decide: Decision,
  ): Promise<Change | null> {
    const now = this.clock.now();
    const decided = decide(before, now);
    const revision = newRevision();
    // A request that changes nothing still uses up its key, or a late repeat of it might.
    if (!decided)
      return key && { before, after: { ...before, revision }, steps: [], notices: [], key };
    if ('amend' in decided) {
      const notices = withApplication(decided.notices ?? [], before.applicationId);
      return { before, after: { ...before, revision, ...decided.amend }, steps: [], notices, key };
    }
    const step = await this.stepOf(before.state, decided, now);
    const after = {
      ...before,
      revision,
      state: step.state,
      plans: plansAfter(before.plans, decided, step.state),
      mayReturn: mayReturnAfter(before.mayReturn, before.state, decided),
    };
    return { before, after, steps: [step], notices: newsOf(before.state, after, decided), key };
  }

  private async stepOf(before: GameState | null, newEntry: NewEntry, at: number): Promise<Step> {
    const step = placed(before, newEntry, at);
    if (!hasClocks(step.state.settings)) return step;
    return placed(before, await this.timekeeper.timed(before, newEntry, step.state, at), at);
  }
}

/** Nobody is told of a turn that a plan is about to play. */
function newsOf(before: GameState | null, after: StoredGame, { by }: NewEntry): readonly Notice[] {
  const notices = noticesOf(after.id, before, after.state, by);
  const isPlanned = plannedMove(after.state, after.plans) !== null;
  const isOfTurn = ({ type }: Notice): boolean => type === 'your-turn' || type === 'turn-started';
  return withApplication(
    isPlanned ? notices.filter((it) => !isOfTurn(it)) : notices,
    after.applicationId,
  );
}

function placed(before: GameState | null, { seat, move, by, events }: NewEntry, at: number): Step {
  const entry = { version: (before?.version ?? 0) + 1, at, seat, move, by, events };
  return { entry, state: evolveGame(before, entry) };
}

function outcomeOf({ after, steps }: Change): Outcome {
  return { game: after, step: steps[0] ?? null };
}

function unlessRefused(error: unknown): null {
  if (error instanceof ApiError) return null;
  throw error;
}
