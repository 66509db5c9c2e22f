import { commitmentTo, seedFromText } from '../../src/decks/fair-chance.js';
import {
  awaitedSeats,
  legalMovesOf,
  parseMove,
  readRuleset,
  rulesetKey,
  RULESETS,
  setupOf,
} from '../../src/engine/index.js';
import * as absence from '../../src/games/model/absence.js';
import { awaitedPeople, nextDueAction } from '../../src/games/model/due-actions.js';
import { evolveGame } from '../../src/games/model/evolve.js';
import { hasEnded, isAway, isInPlay, isPaused, seatOf } from '../../src/games/model/game.js';
import * as hosting from '../../src/games/model/hosting.js';
import { moveBy, playerMove } from '../../src/games/model/moving.js';
import { noticesOf } from '../../src/games/model/notices.js';
import * as seating from '../../src/games/model/seating.js';
import { pack, unpack } from '../../src/games/store/packing.js';
import { EVENTS } from '../../src/games/model/events.js';
import { formatOf } from '../../src/histories/records/formats.js';
import { readRecord } from '../../src/histories/records/record.js';
import { verifiedSteps } from '../../src/histories/records/verify.js';
import { ApiError } from '../../src/platform/errors.js';
import { seededUniform } from '../support/chance.js';

const PEOPLE = [...Array(7).keys()].map((n) => `00000000-0000-7000-8000-00000000000${n}`);
const [GAME_ID] = PEOPLE;
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Does anything at all that a person or the service can do to a game, until it ends. A host's powers are used if it `isHosted`. */
function walk(ruleset, seed, setup = null, isHosted = false) {
  const below = seededUniform(seed);
  const pick = (items) => items[below(items.length)];
  const secret = seedFromText(`${rulesetKey(ruleset)} ${seed}`);
  const settings = {
    ...{ ruleset, rulesVersion: 1, visibility: 'private', hostId: PEOPLE[0], metadata: {} },
    ...{ origin: setup ? 'fork' : 'normal', forkOf: setup && GAME_ID, forkAt: setup && 9 },
    ...{ dealer: null, turnSeconds: pick([null, 60]), onTimeout: pick(['bot', 'bot', 'resign']) },
    ...{ hints: false, rematchOf: null, commitment: commitmentTo(secret), seed: secret },
  };
  const steps = [];
  let [game, now] = [null, Date.UTC(2026, 0)];
  const commit = (deed) => {
    const entry = { version: steps.length + 1, at: now, ...deed };
    steps.push({ before: game, entry, state: (game = evolveGame(game, entry)) });
  };
  const anyMove = (seat) => parseMove(pick(legalMovesOf(game.play, seat))?.move ?? 'pass');

  const byService = () => {
    const duty = nextDueAction(game, game.version);
    if (!duty) return null;
    now = Math.max(now, duty.at);
    if (duty.kind !== 'time-out') return moveBy('bot', game, duty.seat, anyMove(duty.seat));
    if (below(10) === 0) return absence.refundTime(game, new Map([[duty.seat, 4500]]));
    return settings.onTimeout === 'bot'
      ? absence.missTurn(game, duty.seat, anyMove(duty.seat))
      : absence.resign(game, duty.seat, 'timeout');
  };
  const beforeStart = (person) => [
    ...Array(8).fill(() =>
      seating.join(game, person, { seat: pick([null, below(6)]), entropy: pick([null, 'x']) }),
    ),
    () => seating.leave(game, person),
    ...(isHosted
      ? [
          () => hosting.freeSeat(game, below(6)),
          () => hosting.withdrawInvitation(game, person),
          ...Array(6).fill(() =>
            seating.invite(game, null, { playerId: person, heldSeat: below(6) }),
          ),
        ]
      : []),
    () => seating.invite(game, null, { playerId: person, heldSeat: pick([null, below(6)]) }),
    () => seating.seatBots(game, [{ seat: below(6), level: 'random' }]),
    () => (below(20) === 0 ? seating.callOff(game, pick(['cancelled', 'expired'])) : null),
  ];
  const byHost = () => {
    if (below(60) === 0) return hosting.endByHost(game, pick([null, below(3)]));
    if (below(200) === 0) return hosting.endByOperator(game);
    return pick([hosting.pauseAsHost, hosting.resumeAsHost, () => hosting.addTime(game, 30, now)])(
      game,
    );
  };
  const fromSeat = (seat) => [
    ...Array(6).fill(() => playerMove(game, seat, anyMove(seat), game.version)),
    ...[absence.requestPause, absence.requestPause, absence.resume, absence.reclaim].map(
      (act) => () => act(game, seat),
    ),
    () => absence.setAutoPlay(game, seat, below(2) === 0),
    () => absence.handOverIdle(game, seat, null, (now += 31 * absence.DAY_MS)),
    () => (below(8) === 0 ? absence.resign(game, seat, 'choice') : null),
  ];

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
    now += below(1000);
    const person = pick(PEOPLE);
    const seat = seatOf(game, person);
    const acts =
      game.status === 'waiting'
        ? beforeStart(person)
        : seat === null
          ? isHosted
            ? [byService, byService, byHost]
            : [byService]
          : fromSeat(seat);
    try {
      const deed = pick(acts)();
      if (deed) commit(deed);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
  return steps;
}

const HOUSES = [
  { game: 'tock', preset: 'toc' },
  { game: 'tock', preset: 'dog', seats: 6 },
  {
    game: 'marbles',
    preset: 'mensch',
    house: {
      thirdSixEndsTurn: true,
      faces: [2, 3, 4].map((steps) => ({
        face: `d${steps}`,
        actions: [{ kind: 'move', steps }],
        then: 'again',
      })),
    },
  },
].map(readRuleset);

const WALKS = [...RULESETS, ...HOUSES].flatMap((ruleset, index) => {
  const walks = [1, 2, 3].map((n) => walk(ruleset, index * 10 + n));
  const setups = walks
    .flat()
    .flatMap(({ state }) => (state.play.conceded.length === 0 && setupOf(state.play)) || []);
  return [...walks, walk(ruleset, index * 10, setups.at(setups.length >> 1))];
});
const HOSTED_WALKS = [...RULESETS, ...HOUSES].map((it, index) => walk(it, index, null, true));
WALKS.push(...HOSTED_WALKS);
const STEPS = WALKS.flat();

test('the walks meet every type of event', () => {
  const met = new Set(STEPS.flatMap(({ entry }) => entry.events.map(({ type }) => type)));
  expect(Object.keys(EVENTS).filter((type) => !met.has(type))).toEqual([]);
});

test('a running game is never stuck: it is paused, or waits for a person, or the service has a duty', () => {
  const isStuck = ({ state }) =>
    state.status === 'playing' &&
    (isPaused(state)
      ? !state.seats.some(isInPlay)
      : awaitedPeople(state).length === 0 && !nextDueAction(state, 0));
  expect(STEPS.filter(isStuck)).toEqual([]);
});

test('a game pauses as soon as all who are present want it to', () => {
  const isOverdue = ({ state }) => {
    const present = state.seats.filter((seat) => isInPlay(seat) && !isAway(seat));
    return present.length > 0 && present.every(({ wantsPause }) => wantsPause) && !isPaused(state);
  };
  expect(STEPS.filter(isOverdue).map(({ entry }) => entry)).toEqual([]);
});

test('whoever the game comes to wait for is told', () => {
  const isUntold = ({ before, entry, state }) => {
    const known = before ? awaitedPeople(before).map(({ seat }) => seat) : [];
    const told = noticesOf(GAME_ID, before, state).filter(({ type }) => type === 'your-turn');
    return awaitedPeople(state)
      .filter(({ seat }) => !known.includes(seat) || (entry.move !== null && entry.seat === seat))
      .some(({ playerId }) => !told.some((notice) => notice.playerId === playerId));
  };
  expect(STEPS.filter(isUntold)).toEqual([]);
});

test('the clock runs for just the seats that the play awaits', () => {
  const differs = ({ state }) =>
    state.clock.waits.map(({ seat }) => seat).join() !== awaitedSeats(state.play).join();
  expect(STEPS.filter(differs)).toEqual([]);
  expect(STEPS.some(({ state }) => state.clock.waits.length > 1)).toBe(true);
});

test('a plain game is in the first format of record, and any other in the second', () => {
  const isNew = ({ entry }) =>
    entry.by === 'host' ||
    entry.events.some(({ type, reason }) => type === 'SeatHeld' || reason === 'operator');
  for (const steps of WALKS) {
    const isPlain = RULESETS.includes(steps[0].state.settings.ruleset) && !steps.some(isNew);
    expect(formatOf(steps.map(({ entry }) => entry))).toBe(`marbled.game/${isPlain ? 1 : 2}`);
  }
});

test('every event comes back from storage as it went in', () => {
  const events = STEPS.flatMap(({ entry }) => entry.events);
  expect(asJson(events.map(pack)).map(unpack)).toEqual(events);
});

test('whatever the service can write, the verifier accepts, and arrives at the same state', () => {
  for (const steps of WALKS) {
    const { state } = steps.at(-1);
    const entries = steps.map(({ entry }) => ({ ...entry, at: new Date(entry.at) }));
    const summary = {
      ruleset: state.settings.ruleset,
      status: state.status,
      result: state.play.result,
    };
    const record = readRecord(
      asJson({ format: formatOf(entries), id: GAME_ID, ...summary, players: [], entries }),
    );
    expect([...verifiedSteps(record)].at(-1).state).toEqual(state);
  }
});
