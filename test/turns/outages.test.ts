import { DUEL, eventsOf, seatTable, until } from '../support/api.js';
import { sql } from '../support/databases.js';
import { useService } from '../support/service.js';

const service = useService({}, { ownProcess: true });
const deadlineOf = ({ waitingFor }) => Date.parse(waitingFor[0].deadline);
const isExtension = (entry) => eventsOf([entry], 'DeadlineExtended').length > 0;
let timed, sendMove, firstAnswer;

beforeAll(async () => {
  timed = await seatTable(service, { ruleset: DUEL, turnSeconds: 3600, onTimeout: 'resign' });

  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  const body = { move: game.legalMoves[0].move, version: game.version };
  sendMove = () =>
    players[0].post(`/v1/games/${game.id}/moves`, body, { 'idempotency-key': 'key' });
  firstAnswer = await sendMove();
  await players[1].move(game);
  await players[1].act(game, 'resign');

  await service.stop('SIGKILL');
  // A server's clock does not go ahead with the service's, so its last beat goes back instead.
  if (service.database.DATABASE_URL)
    await sql(service.database, `UPDATE heartbeat SET beat_at = beat_at - interval '48 hours'`);
  await service.start({ ownProcess: false, daysAhead: 2 });
});

test('after a kill -9 an idempotency key still gets its first answer', async () => {
  expect(await sendMove()).toMatchObject({ status: 200, text: firstAnswer.text });
});

test('after an outage players get back the time that the service was down', async () => {
  const { game, players } = timed;
  const entry = await until(async () => (await players[0].log(game)).find(isExtension));
  const [{ seconds }] = entry.events;
  const after = await players[0].game(game);
  expect([entry.by, after.status, after.version]).toEqual(['system', 'playing', game.version + 1]);
  expect(seconds).toBeGreaterThanOrEqual(2 * 86_400);
  expect(deadlineOf(after)).toBe(deadlineOf(game) + seconds * 1000);
  // All that was not given back is the time for which the service ran.
  expect(deadlineOf(after) - Date.parse(entry.at)).toBeLessThanOrEqual(3_601_000);
});
