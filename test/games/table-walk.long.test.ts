import { awaitedSeats, readRuleset, RULESETS, setupOf } from '../../src/engine/index.js';
import { awaitedPeople, nextDueAction } from '../../src/games/model/due-actions.js';
import { EVENTS } from '../../src/games/model/events.js';
import {
  bankOf,
  isAway,
  isDeserted,
  isInPlay,
  isPaused,
  openWaits,
  waitOf,
} from '../../src/games/model/game.js';
import { noticesOf } from '../../src/games/model/notices.js';
import { RECORD_FORMAT } from '../../src/games/model/record.js';
import { pack, unpack } from '../../src/games/store/packing.js';
import { readRecord } from '../../src/histories/records/record.js';
import { verifiedSteps } from '../../src/histories/records/verify.js';
import { isQuietAt } from '../support/calendars.js';
import { GAME_ID, walk } from './walk.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const has = ({ events }, ...types) => events.some(({ type }) => types.includes(type));
const toldIn = ({ before, entry, state }, type) =>
  noticesOf(GAME_ID, before, state, entry.by).flatMap((it) =>
    it.type === type ? it.playerId : [],
  );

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
  return [...walks, walk(ruleset, index * 10, { setup: setups.at(setups.length >> 1) })];
});
const HOSTED_WALKS = [...RULESETS, ...HOUSES].map((it, index) =>
  walk(it, index, { isHosted: true }),
);
const WALKS_BY_TURNS = [...RULESETS, ...HOUSES].map((it, index) =>
  walk(it, 500 + index, { isHosted: index % 2 === 0, isByTurns: true }),
);
const REFEREED_WALKS = [...RULESETS, ...HOUSES].map((it, index) =>
  walk(it, 900 + index, { isHosted: true, isByTurns: index % 3 === 0, isRefereed: true }),
);
WALKS.push(...REFEREED_WALKS, ...HOSTED_WALKS, ...WALKS_BY_TURNS);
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
      : awaitedPeople(state).length === 0 && !nextDueAction({ state, warned: [], plans: [] }));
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
    const told = toldIn({ before, entry, state }, 'your-turn');
    return awaitedPeople(state)
      .filter(({ seat }) => !known.includes(seat) || (entry.move !== null && entry.seat === seat))
      .some(({ playerId }) => !told.includes(playerId));
  };
  expect(STEPS.filter(isUntold)).toEqual([]);
});

test('when everyone is away they are told, and nothing is played until one returns', () => {
  const desertions = STEPS.filter(
    ({ before, state }) => before && !isDeserted(before) && isDeserted(state),
  );
  expect(desertions.length).toBeGreaterThan(3);
  for (const step of desertions)
    expect(toldIn(step, 'all-away')).toEqual(
      step.state.seats.filter(isAway).map(({ playerId }) => playerId),
    );
  const playedOn = STEPS.filter(({ before, entry }) => before && isDeserted(before) && entry.move);
  expect(playedOn.filter(({ entry }) => !has(entry, 'SeatReclaimed'))).toEqual([]);
});

test('whoever sits at a table is told when another leaves or declines, and no rematch waits with nobody seated', () => {
  const departures = STEPS.filter(({ entry }) => has(entry, 'PlayerLeft', 'InvitationDeclined'));
  for (const step of departures.filter(({ state }) => state.status === 'waiting')) {
    const seated = step.state.seats.flatMap(({ playerId }) => playerId ?? []);
    expect(toldIn(step, 'player-left')).toEqual(expect.arrayContaining(seated));
    if (step.state.settings.rematchOf && has(step.entry, 'PlayerLeft'))
      expect(seated).not.toEqual([]);
  }
  expect(departures.some(({ state }) => state.status === 'abandoned')).toBe(true);
});

describe('with banks and quiet time', () => {
  const steps = WALKS_BY_TURNS.flat().filter(({ before }) => before);

  test('every person who is waited for has a deadline and a reminder outside their quiet time', () => {
    for (const { state, entry, calendars } of steps) {
      for (const { seat, deadline, timing, since } of openWaits(state).filter(
        (it) => !state.seats[it.seat].bot,
      )) {
        expect(timing.remindAt).toBeLessThanOrEqual(deadline);
        if (since === entry.at)
          expect([deadline, timing.remindAt].map((at) => isQuietAt(calendars[seat], at))).toEqual([
            false,
            false,
          ]);
      }
    }
  });

  test('no bank grows, and a clock gains only the time that is given to it', () => {
    const gains = ({ before, entry, state }) =>
      state.seats.some((_, seat) => {
        const [was, is] = [before, state].map((game) => waitOf(game, seat)?.timing);
        const isSameTurn =
          was && is?.began === was.began && !has(entry, 'TimeAdded', 'DeadlineExtended');
        return bankOf(state, seat) > bankOf(before, seat) || (isSameTurn && is.left > was.left);
      });
    expect(steps.filter(gains).map(({ entry }) => entry)).toEqual([]);
    const met = (isSo) => steps.filter(({ entry, state }) => isSo(entry, state)).length;
    expect(met((entry, state) => has(entry, 'ClockStopped') && !isPaused(state))).toBeGreaterThan(
      10,
    );
    expect(met(({ events }) => events[0].type === 'ClockStarted')).toBeGreaterThan(10);
    expect(met(({ by }) => by === 'plan')).toBeGreaterThan(10);
  });
});

test('the clock runs for just the seats that the play awaits', () => {
  const differs = ({ state }) =>
    state.clock.waits.map(({ seat }) => seat).join() !== awaitedSeats(state.play).join();
  expect(STEPS.filter(differs)).toEqual([]);
  expect(STEPS.some(({ state }) => state.clock.waits.length > 1)).toBe(true);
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
      asJson({ format: RECORD_FORMAT, id: GAME_ID, ...summary, players: [], entries }),
    );
    expect([...verifiedSteps(record)].at(-1).state).toEqual(state);
  }
});
