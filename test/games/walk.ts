import { commitmentTo, seedFromText } from '../../src/decks/fair-chance.js';
import {
  hasHouseRules,
  legalMovesOf,
  parseMove,
  rulesetKey,
  rulesFor,
} from '../../src/engine/index.js';
import { isAllowed } from '../../src/games/access/rights.js';
import { visitOf } from '../../src/games/access/visit.js';
import * as absence from '../../src/games/model/absence.js';
import { annul, correct } from '../../src/games/model/corrections.js';
import { nextDueAction } from '../../src/games/model/due-actions.js';
import { evolveGame } from '../../src/games/model/evolve.js';
import { hasEnded, seatOf, waitOf } from '../../src/games/model/game.js';
import * as hosting from '../../src/games/model/hosting.js';
import { moveBy, playerMove } from '../../src/games/model/moving.js';
import * as seating from '../../src/games/model/seating.js';
import { newPlan, plannedMove, plansAfter } from '../../src/games/model/plans.js';
import { askAgain } from '../../src/games/model/rematches.js';
import * as substitutes from '../../src/games/model/substitutes.js';
import { endOnTime, refundLimit } from '../../src/games/model/time-limit.js';
import { clockEventsOf, retimed } from '../../src/games/model/timing.js';
import { DAY_MS } from '../../src/lib/durations.js';
import { withoutVacation, withVacation } from '../../src/players/schedules/vacations.js';
import { randomSchedule } from '../support/calendars.js';
import { ApiError } from '../../src/platform/errors.js';
import { seededUniform } from '../support/chance.js';

export const PEOPLE = [...Array(7).keys()].map((n) => `00000000-0000-7000-8000-00000000000${n}`);
export const [GAME_ID] = PEOPLE;

/**
 * Does anything at all that a person or the service can do to a game, until it ends. A host's
 * powers are used if it `isHosted`. If it `isByTurns`, it has banks, quiet time and plans, and may be a rematch.
 * If it `isRefereed`, it has substitutes and a time limit, and its result is corrected.
 */
export function walk(
  ruleset,
  seed,
  { setup = null, isHosted = false, isByTurns = false, isRefereed = false } = {},
) {
  const below = seededUniform(seed);
  const pick = (items) => items[below(items.length)];
  const secret = seedFromText(`${rulesetKey(ruleset)} ${seed}`);
  const settings = {
    ...{ ruleset, rulesVersion: 1, visibility: 'private', hostId: PEOPLE[0], metadata: {} },
    ...{ origin: setup ? 'fork' : 'normal', forkOf: setup && GAME_ID, forkAt: setup && 9 },
    ...{ dealer: null, turnSeconds: pick([null, 60]), onTimeout: pick(['bot', 'bot', 'resign']) },
    ...{ hints: false, rematchOf: null, commitment: commitmentTo(secret), seed: secret },
    ...(hasHouseRules(ruleset) && { options: rulesFor(ruleset).options }),
    ...(isByTurns && { turnSeconds: 86_400, bankSeconds: 7200, quietTime: true, onTimeout: 'bot' }),
    ...(isByTurns && below(2) === 0 && { rematchOf: GAME_ID }),
    ...(isRefereed && { gameSeconds: pick([600, 3_000_000]), queued: true }),
  };
  const played = { seats: PEOPLE.slice(0, ruleset.seats).map((playerId) => ({ playerId })) };
  const calendars = played.seats.map(() => ({ schedule: randomSchedule(below), vacations: [] }));
  const isNeglected = isByTurns && below(3) === 0;
  let plans = [];
  const steps = [];
  let [game, now] = [null, Date.UTC(2026, 0)];
  const commit = (deed) => {
    const untimed = { version: steps.length + 1, at: now, ...deed };
    const clockEvents = isByTurns
      ? clockEventsOf(game, untimed, evolveGame(game, untimed), now, (_, seat) => calendars[seat])
      : [];
    const [before, entry] = [game, { ...untimed, events: [...deed.events, ...clockEvents] }];
    game = evolveGame(before, entry);
    plans = plansAfter(plans, entry, game);
    steps.push({ before, entry, state: game, calendars: structuredClone(calendars) });
  };
  /** A request goes through the door. The table is public, so that anyone may join it. */
  const as = (playerId, action, deed) => () => {
    const state = { ...game, settings: { ...game.settings, visibility: 'public' } };
    const stored = { state, plans, mayReturn: [], importedBy: null, applicationId: null };
    const who = { kind: 'player', playerId, application: null };
    const visit = visitOf(who, stored, now, {}, { blockers: new Set(), rematch: null });
    return isAllowed(visit, action) ? deed() : null;
  };
  const asHost = (action, deed) => as(settings.hostId, action, deed);
  const anyMove = (seat) => parseMove(pick(legalMovesOf(game.play, seat))?.move ?? 'pass');

  const byService = () => {
    const duty = nextDueAction({
      state: game,
      plans,
      warned: game.seats.map((_, seat) => waitOf(game, seat)?.version),
    });
    if (!duty) return null;
    if (duty.kind !== 'abandon') now = Math.max(now, duty.at);
    if (duty.kind === 'abandon') return below(8) === 0 ? absence.abandon(game) : null;
    if (duty.kind === 'time-up') return below(2) === 0 ? refundLimit(4500) : endOnTime(game);
    if (duty.kind === 'plan') return moveBy('plan', game, duty.seat, plannedMove(game, plans));
    if (duty.kind !== 'time-out') return moveBy('bot', game, duty.seat, anyMove(duty.seat));
    if (below(10) === 0) return absence.refundTime(game, new Map([[duty.seat, 4500]]));
    return settings.onTimeout === 'bot'
      ? absence.missTurn(game, duty.seat, anyMove(duty.seat))
      : absence.resign(game, duty.seat, 'timeout');
  };
  const askForRematch = (playerId) => {
    const seeksSeat = seatOf(played, playerId) !== null && seatOf(game, playerId) === null;
    const ask = () =>
      askAgain(game, played, { playerId, seeksSeat }, PEOPLE.slice(0, ruleset.seats));
    return as(playerId, seeksSeat ? 'joinGame' : 'game', ask);
  };
  const invite = (playerId, heldSeat) =>
    asHost('invitePlayer', () => seating.invite(game, null, { playerId, heldSeat: heldSeat() }));
  const beforeStart = (person) => [
    ...Array(8).fill(
      as(person, 'joinGame', () =>
        seating.join(game, person, { seat: pick([null, below(6)]), entropy: pick([null, 'x']) }),
      ),
    ),
    ...Array(settings.rematchOf ? 7 : 1).fill(
      as(person, 'leaveGame', () => seating.leave(game, person)),
    ),
    ...(settings.rematchOf ? Array(4).fill(askForRematch(person)) : []),
    ...(isHosted
      ? [
          asHost('freeSeat', () => hosting.freeSeat(game, below(6))),
          asHost('withdrawInvitation', () => hosting.withdrawInvitation(game, person)),
          ...Array(6).fill(invite(person, () => below(6))),
        ]
      : []),
    invite(person, () => pick([null, below(6)])),
    asHost('seatBots', () => seating.seatBots(game, null, [{ seat: below(6), level: 'random' }])),
    () => (below(20) === 0 ? seating.callOff(game, pick(['cancelled', 'expired'])) : null),
  ];
  /** A host who has a seat has none of these powers, so they are an application's. */
  const byHost = () => {
    if (below(60) === 0) return hosting.endByHost(game, pick([null, below(3)]));
    if (below(200) === 0) return hosting.endByOperator(game);
    return pick([hosting.pauseAsHost, hosting.resumeAsHost, () => hosting.addTime(game, 30, now)])(
      game,
    );
  };
  const bringIn = (playerId) => {
    const [takeover, author] = [
      { seat: below(ruleset.seats), playerId },
      { by: 'host', seat: null },
    ];
    if (!substitutes.hasRoomForSubstitute(game)) return [];
    return [
      () => substitutes.substitute(game, takeover, author),
      () => substitutes.inviteSubstitute(game, takeover, author),
      () => substitutes.uninviteSubstitute(game, playerId, author),
      as(playerId, 'joinGame', () => substitutes.acceptSeat(game, playerId, {})),
      as(playerId, 'leaveGame', () => seating.leave(game, playerId)),
    ];
  };
  const fromSeat = (person, seat) => {
    const handOver = as(person, 'seatBots', () => absence.handOverIdle(game, seat, null, now));
    const resign = () => absence.resign(game, seat, 'choice');
    return [
      ...Array(6).fill(as(person, 'makeMove', () => playerMove(game, seat, anyMove(seat)))),
      ...Array(2).fill(as(person, 'pauseGame', () => absence.requestPause(game, seat))),
      as(person, 'resumeGame', () => absence.resume(game, seat)),
      as(person, 'reclaimSeat', () => absence.reclaim(game, seat)),
      as(person, 'updateSeat', () => absence.setAutoPlay(game, seat, below(2) === 0)),
      () => ((now += 31 * DAY_MS), handOver()),
      as(person, 'resignGame', () => (below(isByTurns ? 30 : 8) === 0 ? resign() : null)),
      ...(isByTurns
        ? [...Array(2).fill(as(person, 'setPlan', () => plan(seat))), () => takeVacation(seat)]
        : []),
    ];
  };
  const plan = (seat) => {
    const moves = legalMovesOf({ ...game.play, turn: seat, bonus: null }, seat).map(
      ({ move }) => move,
    );
    const made = newPlan(game, seat, { moves: moves.slice(0, 3), evenIfDisturbed: below(2) === 0 });
    plans = [...plans.filter((it) => it.seat !== seat), made];
    return null;
  };
  const takeVacation = (seat) => {
    const { vacations } = calendars[seat];
    calendars[seat].vacations =
      below(2) === 0
        ? withVacation(vacations, now, now + 2 * DAY_MS)
        : withoutVacation(vacations, now);
    return retimed(game, seat, calendars[seat], now);
  };

  commit(
    seating.create({
      settings,
      entropy: null,
      maker: pick([{ seat: 0, playerId: settings.hostId }, null]),
      players: [],
      bots: [],
      invited: [],
      setup,
    }),
  );
  while (!hasEnded(game)) {
    now += below(isByTurns ? 4 * 3_600_000 : 1000);
    const person = pick(PEOPLE);
    // One who has no seat stands for the service, to which a neglected game is mostly left.
    const seat =
      isNeglected && game.status === 'playing' && below(20) > 0 ? null : seatOf(game, person);
    const acts =
      game.status === 'waiting'
        ? beforeStart(person)
        : seat === null
          ? isHosted
            ? [byService, byService, byHost]
            : [byService]
          : fromSeat(person, seat);
    try {
      const isOpenToSubstitutes = isRefereed && game.status === 'playing';
      const deed = pick(isOpenToSubstitutes ? [...acts, ...acts, ...bringIn(person)] : acts)();
      if (deed) commit(deed);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
  if (isRefereed && game.startedAt !== null) {
    const deed = correct(game, { winner: below(ruleset.teams), reason: 'Agreed' }, settings.hostId);
    if (deed) commit(deed);
    commit(annul(game));
  }
  return steps;
}
