import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { holdsKey } from '../../identity/principal.js';
import { brokenUnique } from '../../platform/database/failures.js';
import { ApiError, unavailable } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { GameDoor } from '../access/game-door.js';
import { isMember, isPublic } from '../access/roles.js';
import { seeksSeat, visitToRematch } from '../access/table-rights.js';
import type { Visit } from '../access/visit.js';
import { CommandsService } from '../commands.service.js';
import { hasChangedHands } from '../model/conduct.js';
import { type GameState, hasEnded, seatEverOf, seatOf } from '../model/game.js';
import { askAgain } from '../model/rematches.js';
import type { Outcome } from '../store/idempotency.js';
import type { IdempotencyKey, StoredGame } from '../store/stored-game.js';
import type { GameCommandInput } from '../views/game-input.dto.js';
import type { GameDto } from '../views/game.dto.js';
import { Admission } from './admission.js';
import { type GameBasis, GameCreator } from './game-creator.js';
import { RatedMeetings } from './rated-meetings.js';

const MOST_ATTEMPTS = 3;

/** Another game has just taken the last rated one that these people may have today. */
class Overtaken extends Error {}

/** A game has one rematch at a time: the first to ask makes it, and the others join it. */
@Injectable()
export class RematchService {
  constructor(
    private readonly commands: CommandsService,
    private readonly admission: Admission,
    private readonly creator: GameCreator,
    private readonly door: GameDoor,
    private readonly meetings: RatedMeetings,
  ) {}

  rematch(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.run('rematch', caller, input, async (key) => {
      // Between any two steps here, someone else may make the rematch or call it off.
      for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
        const old = await this.door.open(caller, input.gameId, 'rematchGame');
        const seated = old.game.state.seats.flatMap(({ playerId }) => playerId ?? []);
        const people = await this.admission.invitable(caller, seated);
        const made = visitToRematch(old);
        const outcome = made
          ? this.joinIn(made, old, people, caller, key)
          : this.create(old.game, people, caller, key);
        const settled = await outcome.catch(unlessOvertaken);
        if (settled) return settled;
      }
      throw unavailable(message('rematch.changingFast'));
    });
  }

  private async create(
    old: StoredGame,
    people: readonly string[],
    caller: Caller,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    const { id, state } = old;
    const visibility = isPublic(old) ? 'public' : 'private';
    const { ruleset, metadata, onTimeout, hints } = state.settings;
    const { turnSeconds, gameSeconds, bankSeconds, quietTime } = state.settings;
    const bots = state.seats.flatMap(({ playerId, bot }, seat) =>
      bot && !playerId ? { seat, level: bot } : [],
    );
    const hostId = await this.nextHost(state, caller);
    const invited = people
      .filter((playerId) => playerId !== caller.playerId)
      .map((playerId) => ({ playerId, heldSeat: seatOf(state, playerId) }));
    const usualSeat = seatOf(state, caller.playerId);
    const { rulesVersion, options } = state.settings;
    const basis = { ruleset, rulesVersion, options, hostId, usualSeat, invited, rematchOf: id };
    const partners = state.settings.partners?.filter(
      (seats) => !seats.some((seat) => hasChangedHands(state, seat)),
    );
    return this.creator.create(
      caller,
      {
        ...basis,
        partners,
        hostless: wasHostless(old),
        ...(await this.ratingOf(state, people, caller)),
      },
      {
        visibility,
        metadata,
        turnSeconds,
        gameSeconds,
        bankSeconds,
        quietTime,
        onTimeout,
        hints,
        bots,
      },
      key,
    );
  }

  /** The rematch of a rated game is rated, if all its people can be asked and have room for one. */
  private async ratingOf(
    { settings, seats }: GameState,
    people: readonly string[],
    caller: Caller,
  ): Promise<Pick<GameBasis, 'rated' | 'whyUnrated' | 'check'>> {
    if (!settings.rated && settings.whyUnrated !== 'repeat') return {};
    const players = seats.flatMap(({ playerId }, seat) =>
      playerId && people.includes(playerId) ? { seat, playerId } : [],
    );
    if (players.length < seats.length) return { whyUnrated: 'line-up' };
    const isApplicationsOwn = holdsKey(caller) && !settings.hostless;
    if (isApplicationsOwn) return { rated: true };
    const lineUp = { ruleset: settings.ruleset, players };
    if (!(await this.meetings.haveRoom(lineUp))) return { whyUnrated: 'repeat' };
    return {
      rated: true,
      check: async (manager) => {
        if (!(await this.meetings.reserve(lineUp, manager))) throw new Overtaken();
      },
    };
  }

  /** A host who did not play stays the host, unless they are gone or have blocked the caller. */
  private async nextHost(old: GameState, caller: Caller): Promise<string> {
    const { hostId } = old.settings;
    if (seatEverOf(old, hostId) !== null || old.hasHostLeft) return caller.playerId;
    if (hostId === caller.application?.id) return hostId;
    if (old.settings.hostless) return caller.playerId;
    return (await this.admission.invitable(caller, [hostId]))[0] ?? caller.playerId;
  }

  private joinIn(
    made: Visit,
    old: Visit,
    people: readonly string[],
    caller: Caller,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    const [gameId, { playerId }] = [made.game.id, caller];
    const asker = { playerId, seeksSeat: seeksSeat(old, made) };
    const action = asker.seeksSeat ? 'joinGame' : 'game';
    return this.admission.joinWithRoom(caller, gameId, () =>
      this.door.change(caller, { gameId }, action, key, ({ game }) => {
        const { state, mayReturn } = game;
        if (hasEnded(state) && state.startedAt === null)
          throw new ApiError('GAME_NOT_WAITING', message('rematch.calledOff'));
        const mayInvite = asker.seeksSeat || isMember(game, playerId);
        const welcome = people.filter((id) => mayInvite && mayReturn.includes(id));
        return askAgain(state, old.game.state, asker, welcome);
      }),
    );
  }
}

/** Outside an application only the queue has made rated games, also before it marked them. */
function wasHostless({ state: { settings }, applicationId }: StoredGame): boolean {
  return settings.hostless ?? (settings.rated === true && applicationId === null);
}

function unlessOvertaken(error: unknown): null {
  if (error instanceof Overtaken) return null;
  const code = error instanceof ApiError && error.code;
  if (code === 'GAME_NOT_WAITING' || code === 'ALREADY_SEATED') return null;
  if (brokenUnique(error) === 'games_rematch') return null;
  throw error;
}
