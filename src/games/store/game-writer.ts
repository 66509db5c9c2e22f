import { Injectable } from '@nestjs/common';
import type { Sided } from '../../identity/application-line.js';
import { KeyedQueue } from '../../lib/keyed-queue.js';
import { ApiError, unavailable } from '../../platform/errors.js';
import type { NewEntry } from '../model/events.js';
import { evolveGame } from '../model/evolve.js';
import type { GameState } from '../model/game.js';
import { type Notice, noticesOf, withApplication } from '../model/notices.js';
import { Committer } from './committer.js';
import { GameStore } from './game.store.js';
import type { Outcome } from './idempotency.js';
import {
  type Change,
  type IdempotencyKey,
  newStoredGame,
  type Step,
  type StoredGame,
} from './stored-game.js';

const MOST_ATTEMPTS = 20;

/** A change to a game that is no part of its history, such as new codes. */
export interface Amendment {
  readonly amend: Partial<Pick<StoredGame, 'invite' | 'watch' | 'warned' | 'hidden'>>;
  readonly notices?: readonly Notice[];
}

/** Decides what to do to a game, or throws a refusal. It is asked again if the game moves on. */
export type Decision = (game: StoredGame, now: number) => NewEntry | Amendment | null;

/** The one way to change a game: decide on its state, and commit if that is still its state. */
@Injectable()
export class GameWriter {
  /** Changes to one game take turns here, rather than conflict in the database. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly games: GameStore,
    private readonly committer: Committer,
  ) {}

  async create(newEntry: NewEntry, side: Sided, key: IdempotencyKey | null): Promise<Outcome> {
    const step = stepOf(null, newEntry, Date.now());
    const game = newStoredGame(step.state, side);
    const notices = withApplication(noticesOf(game.id, null, step.state), side.applicationId);
    await this.committer.commit({ before: null, after: game, steps: [step], notices, key });
    return { game, step };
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
    const hopeful = cached && unlessRefused(() => changeOf(cached, key, decide));
    if (hopeful && (await this.committer.commit(hopeful))) return outcomeOf(hopeful);

    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      const game = await this.games.current(gameId);
      const change = changeOf(game, key, decide);
      if (!change) return { game, step: null };
      if (await this.committer.commit(change)) return outcomeOf(change);
    }
    throw unavailable('The game is changing too fast. Try again.');
  }
}

function changeOf(before: StoredGame, key: IdempotencyKey | null, decide: Decision): Change | null {
  const now = Date.now();
  const decided = decide(before, now);
  const revised = { ...before, revision: before.revision + 1 };
  // A request that changes nothing still uses up its key, or a late repeat of it might.
  if (!decided) return key && { before, after: revised, steps: [], notices: [], key };
  if ('amend' in decided) {
    const notices = withApplication(decided.notices ?? [], before.applicationId);
    return { before, after: { ...revised, ...decided.amend }, steps: [], notices, key };
  }
  const step = stepOf(before.state, decided, now);
  const notices = withApplication(
    noticesOf(before.id, before.state, step.state),
    before.applicationId,
  );
  return { before, after: { ...revised, state: step.state }, steps: [step], notices, key };
}

function stepOf(before: GameState | null, newEntry: NewEntry, at: number): Step {
  const entry = { version: (before?.version ?? 0) + 1, at, ...newEntry };
  return { entry, state: evolveGame(before, entry) };
}

function outcomeOf({ after, steps }: Change): Outcome {
  return { game: after, step: steps[0] ?? null };
}

function unlessRefused(decide: () => Change | null): Change | null {
  try {
    return decide();
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}
