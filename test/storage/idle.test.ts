import { Caller, DUEL, eventsOf, playOn, seatTable, until } from '../support/api.js';
import { query } from '../support/time-travel.native.js';
import { DAY, HOUR, now, skipTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService();

/** How much has gone into the write-ahead log, which a checkpoint adds to as well. */
const written = async () => (await query('SELECT pg_current_wal_insert_lsn() AS at'))[0].at;

/** Makes every repeated task fall due, and waits behind their queries for the one connection. */
async function pass(milliseconds) {
  skipTo(now() + milliseconds);
  for (let checks = 0; checks < 10; checks++) await new Caller(service).read('/health');
}

async function expectNoWrites() {
  // What earlier writes left to do is done once: clean-ups, and then a vacuum.
  for (let days = 0; days < 3; days++) await pass(DAY);
  const before = await written();
  for (const milliseconds of [1000, 5000, HOUR, DAY]) await pass(milliseconds);
  expect(await written()).toBe(before);
}

test('an empty service writes nothing, however often its health is checked', expectNoWrites);

test('nor does one whose games have no clock running', async () => {
  await playOn(await seatTable(service, { ruleset: DUEL }), 2);
  const { game, players } = await seatTable(service, { ruleset: DUEL, turnSeconds: 60 });
  await players[0].act(game, 'resign');
  await expectNoWrites();
});

test('a clock that starts after idle days gets back an outage, and not those days', async () => {
  await pass(DAY);
  const { game, players } = await seatTable(service, { ruleset: DUEL, turnSeconds: 600 });
  const beatAt = async () => (await query('SELECT beat_at FROM heartbeat'))[0].beat_at.getTime();
  await until(async () => (await beatAt()) >= Date.parse(game.startedAt));
  skipTo(now() + HOUR);
  const refunds = await until(
    async () => eventsOf(await players[0].log(game), 'DeadlineExtended'),
    (found) => found.length > 0,
  );
  expect(refunds.map(({ seconds }) => Math.round(seconds / 60))).toEqual([60]);
});
