import { actionsOf, admitted } from '../../src/games/access/rights.js';
import { visitOf } from '../../src/games/access/visit.js';
import { resume, setAutoPlay } from '../../src/games/model/absence.js';
import { nextDueAction } from '../../src/games/model/due-actions.js';
import { callOff, seatBots } from '../../src/games/model/seating.js';
import { newStoredGame } from '../../src/games/store/stored-game.js';
import { readRecord } from '../../src/histories/records/record.js';
import { verifiedSteps } from '../../src/histories/records/verify.js';
import { DUEL, refusal, register } from '../support/api.js';
import { recorded, withFiller } from '../support/recorded.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const times = (count, make) => Array.from({ length: count }, make);

test('a stranger cannot grow a table by joining with entropy again and again', async () => {
  const [host, stranger] = [await register(service), await register(service)];
  const game = await host.create({ ruleset: DUEL, seat: null, visibility: 'public' });
  for (let joins = 0; joins < 100; joins++) {
    await stranger.act(game, 'join', { entropy: 'e'.repeat(256) });
    await stranger.act(game, 'leave');
  }
  expect(refusal(await stranger.post(`/v1/games/${game.id}/join`, { entropy: 'e' }))).toBe(
    '409 LIMIT_REACHED',
  );
  expect((await host.act(game, 'join')).you).toBe(0);
});

test('a record past a limit is refused at the entry that passes it', async () => {
  const host = await register(service);
  const { id } = await host.act(await host.create({ ruleset: DUEL, seat: null }), 'cancel');
  const short = await host.read(`/v1/games/${id}/export`);
  const visits = (count, entropy) =>
    times(count, () => [
      { type: 'PlayerJoined', seat: 0, playerId: host.id, entropy },
      { type: 'PlayerLeft', seat: 0, playerId: host.id },
    ]).flat();
  const crowded = withFiller(short, visits(1, null));
  crowded.entries[1].events = visits(2001, null);
  const outcomeOf = async (record) => {
    const { status, body } = await host.post('/v1/games/import', record);
    return [status, body.reason, body.entry];
  };
  expect(await outcomeOf(withFiller(short, visits(100, 'e')))).toEqual([201, undefined, undefined]);
  expect(await outcomeOf(withFiller(short, visits(12_000, 'e'.repeat(256))))).toEqual([
    422,
    'TOO_LARGE',
    202,
  ]);
  expect(await outcomeOf(withFiller(short, visits(15_000, null)))).toEqual([
    422,
    'TOO_LARGE',
    30_001,
  ]);
  expect(await outcomeOf(crowded)).toEqual([422, 'TOO_LARGE', 2]);
});

describe('a long log', () => {
  const states = [...verifiedSteps(readRecord(recorded('marbles-2-2-cards')))].map(
    (it) => it.state,
  );
  const person = { ...states[5].seats[0], playerId: 'someone', bot: null };
  const running = (version) => ({ ...states[5], seats: [person, person], version });
  const waiting = (version) => ({
    ...states[0],
    status: 'waiting',
    startedAt: null,
    version,
    seats: [person, { ...person, playerId: null }],
  });
  const LIMIT = expect.objectContaining({ code: 'LIMIT_REACHED' });
  const visit = (state, playerId = 'someone') => {
    const settings = { ...state.settings, hostId: 'someone', visibility: 'public' };
    const game = newStoredGame({ ...state, settings }, { applicationId: null });
    const circumstances = { blockers: new Set(), rematch: null };
    return visitOf({ kind: 'player', playerId, application: null }, game, 0, {}, circumstances);
  };

  test('takes no more joins or invitations, but its host can start it or call it off', () => {
    expect(actionsOf(visit(waiting(999)))).toContain('invitePlayer');
    expect(() => admitted(visit(waiting(1000)), 'invitePlayer')).toThrow(LIMIT);
    expect(() => admitted(visit(waiting(1000), 'another'), 'joinGame')).toThrow(LIMIT);
    expect(actionsOf(visit(waiting(1000)))).toEqual(
      expect.arrayContaining(['seatBots', 'cancelGame']),
    );
    expect(seatBots(waiting(1000), 0, [{ seat: 1, level: 'easy' }]).events[1].type).toBe(
      'GameStarted',
    );
    expect(callOff(waiting(1000), 'cancelled').events[0].type).toBe('GameEnded');
  });

  test('takes no more pauses or auto-play, but a pause can be ended', () => {
    expect(actionsOf(visit(running(9999)))).toContain('pauseGame');
    expect(() => admitted(visit(running(10_000)), 'pauseGame')).toThrow(LIMIT);
    expect(() => setAutoPlay(running(10_000), 0, true)).toThrow(LIMIT);
    const paused = { ...running(10_000), clock: { ...states[5].clock, pausedAt: 0 } };
    expect(actionsOf(visit(paused))).toContain('resumeGame');
    expect(resume(paused, 0).events).toEqual([{ type: 'GameResumed', seat: 0 }]);
  });

  test('is finished by bots', () => {
    const { turn } = states[5].play;
    const dueAt = (version) => nextDueAction({ state: running(version), warned: [], plans: [] });
    expect(dueAt(19_999)).toBeNull();
    expect(dueAt(20_000)).toMatchObject({ kind: 'bot', seat: turn });
    const mover = { ...visit(running(20_000)), seat: turn };
    expect(() => admitted(mover, 'makeMove')).toThrow(LIMIT);
  });
});
