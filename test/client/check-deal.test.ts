import { checkDeal } from '../../src/client/index.js';
import { botsAt, DUEL, eventsOf, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { botsPlay, signUp, toTheEnd } from './support.js';

const service = useSharedService();
const RULESETS = { tock: TOCK, cards: DUEL, dice: { ...DUEL, mode: 'two-dice' } };
const played = {};
let client;

beforeAll(async () => {
  client = await signUp(service);
  for (const [name, ruleset] of Object.entries(RULESETS)) {
    const game = await botsPlay(client, ruleset, { entropy: 'für alle' });
    played[name] = { game, record: await client.exportGame(game.id) };
  }
}, 180_000);

test.each(Object.keys(RULESETS))('a game of %s is fair only with its commitment', async (name) => {
  const { game, record } = played[name];
  const draws = (await client.dealProof(game.id)).draws.length;
  expect(await checkDeal(record, { commitment: game.commitment })).toMatchObject({
    verdict: 'fair',
    draws,
  });
  expect(await checkDeal(record)).toMatchObject({ verdict: 'self-consistent', draws });
  expect(await checkDeal(record, { commitment: '0'.repeat(64) })).toMatchObject({
    verdict: 'failed',
    version: 1,
  });
});

const otherDie = (die) => (die % 6) + 1;
test.each([
  ['tock', 'GameCreated', (event) => (event.seed = 'f'.repeat(64))],
  ['tock', 'GameCreated', (event) => (event.entropy = 'other')],
  ['tock', 'DealerDrawn', (event) => (event.seat = (event.seat + 1) % 4)],
  ['tock', 'DeckShuffled', (event) => event.cards.reverse()],
  ['tock', 'CardsDealt', (event) => event.cards.reverse()],
  ['tock', 'BonusCardDrawn', (event) => (event.card = event.card === 'AS' ? 'KS' : 'AS')],
  ['cards', 'DealerDrawn', (event) => (event.seat = 1 - event.seat)],
  ['cards', 'DeckShuffled', (event) => event.cards.pop()],
  ['dice', 'FirstTurnRolled', (event) => (event.die = otherDie(event.die))],
  ['dice', 'DiceRolled', (event) => (event.dice = event.dice.map(otherDie))],
])('in %s, a changed %s fails at its entry', async (name, type, change) => {
  const record = structuredClone(played[name].record);
  const entry = record.entries.findLast((it) => eventsOf([it], type).length > 0);
  change(eventsOf([entry], type)[0]);
  expect(await checkDeal(record)).toMatchObject({ verdict: 'failed', version: entry.version });
});

test('a record with entries left out fails', async () => {
  const { record } = played.dice;
  for (const entries of [[], record.entries.slice(0, -1), record.entries.toSpliced(3, 1)]) {
    expect((await checkDeal({ ...record, entries })).verdict).toBe('failed');
  }
});

test('entropy counts when a player joins, and never after a draw', async () => {
  const guest = await signUp(service);
  const { id, invite, commitment } = await client.createGame({
    ruleset: TOCK,
    bots: botsAt([2, 3]),
  });
  await guest.joinGame(id, { invite, entropy: 'mine' });
  expect((await checkDeal(await client.exportGame(id), { commitment })).verdict).toBe('unchecked');
  await guest.resignGame(id);
  const record = await client.exportGame(id);
  expect((await checkDeal(record, { commitment })).verdict).toBe('fair');

  record.entries.at(-1).events.unshift({ type: 'PlayerJoined', seat: 1, entropy: 'late' });
  expect((await checkDeal(record, { commitment })).verdict).toBe('failed');
});

test('a fork is checked from the position that it was given', async () => {
  const fork = await client.forkGame(played.tock.game.id, {
    at: 30,
    seat: null,
    bots: botsAt([0, 1, 2, 3]),
  });
  await toTheEnd(client, fork);
  const check = await checkDeal(await client.exportGame(fork.id), { commitment: fork.commitment });
  expect(check.verdict).toBe('fair');
});

test('a game whose host chose the seed is never called fair', async () => {
  const { id, commitment } = await botsPlay(
    client,
    { ...DUEL, mode: 'one-die' },
    { seed: 'known' },
  );
  expect((await checkDeal(await client.exportGame(id), { commitment })).verdict).toBe(
    'self-consistent',
  );
});

test('with no WebCrypto, as on plain http, the deal is checked all the same', async () => {
  Object.defineProperty(crypto, 'subtle', { value: undefined, configurable: true });
  const check = await checkDeal(played.tock.record).finally(() => delete crypto.subtle);
  expect(check).toMatchObject(await checkDeal(played.tock.record));
  expect(check.draws).toBeGreaterThan(0);
});
