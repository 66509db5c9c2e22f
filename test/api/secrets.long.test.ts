import { createHash } from 'node:crypto';
import { Caller, playOn, refusal, register, seatTable, TOCK } from '../support/api.js';
import { newDatabase } from '../support/databases.js';
import { everythingAnsweredTo, everythingReadBy } from '../support/every-route.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { Service, useService } from '../support/service.js';

const service = useService();
const twin = new Service();
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const marbles = (mode) => ({ game: 'marbles', seats: 3, mode });

/** Each gains its `game`, its `players`, and the two `secrets` that trade places in the twin. */
const SUBSTITUTED = { title: 'Tock with substitutes', ruleset: TOCK, seed: 'substitutes' };
const WITH_CARDS = [
  SUBSTITUTED,
  { title: 'Tock', ruleset: TOCK, seed: 'secrets' },
  { title: 'Marbles with cards', ruleset: marbles('cards'), seed: 'secret cards' },
];
const WITH_DICE = { title: 'Marbles with dice', ruleset: marbles('two-dice'), seed: 'secret dice' };
const TABLES = [...WITH_CARDS, WITH_DICE];

/** A card of seat 1 and one of seat 2, which seat 0 has never been shown. */
async function hiddenCards({ game, players }) {
  const shown = JSON.stringify(await players[0].log(game));
  const views = await Promise.all([1, 2].map((seat) => players[seat].game(game)));
  return views.map(({ position }) => position.hand.find((card) => !shown.includes(`"${card}"`)));
}

/** Seats 0 and 1 change hands, and seat 2 is on offer. So one of the secrets is a card that a leaver held. */
async function substitute(table) {
  const { game, players } = table;
  [table.leaver, table.invited] = [players[1], await register(service)];
  const offer = (seat, { id }) =>
    players[seat].ok('put', `/v1/games/${game.id}/seats/${seat}`, { playerId: id });
  for (const seat of [0, 1]) {
    const newcomer = await register(service);
    await offer(seat, newcomer);
    await newcomer.act(game, 'join');
    players[seat] = newcomer;
  }
  await offer(2, table.invited);
}

function traded(line, { game, secrets: [one, other] }) {
  if (!line.includes(game.id)) return line;
  const either = new RegExp(`"(${one}|${other})"`, 'g');
  return line.replace(either, (_, secret) => `"${secret === one ? other : one}"`);
}

/** The service's whole database again, with each game's secrets traded wherever they are. */
async function startTwin() {
  await service.stop();
  const lines = (await backupOf(service.database)).split('\n').slice(0, -2);
  const rows = lines.map((line) => `${TABLES.reduce(traded, line)}\n`).join('');
  Object.assign(twin.settings, await newDatabase());
  await restoreInto(twin.database, rows + JSON.stringify({ sha256: sha256(rows) }));
  await service.start();
  await twin.start();
}

beforeAll(async () => {
  for (const table of TABLES) {
    const { ruleset, seed } = table;
    Object.assign(
      table,
      await seatTable(service, { ruleset, seed, hints: true, visibility: 'public' }),
    );
    while ((await playOn(table, 1)).position.turn !== 0);
    if (table === SUBSTITUTED) await substitute(table);
    table.secrets =
      table === WITH_DICE ? [sha256(seed), sha256('another')] : await hiddenCards(table);
  }
  await startTwin();
});

afterAll(async () => {
  expect({ exit: await twin.stop(), faults: twin.faults }).toEqual({ exit: 0, faults: [] });
});

const SPECTATOR = ['a spectator', () => new Caller(service)];
const OPPONENT = ['an opponent', ({ players }) => players[0]];
const LEAVER = ['one who was replaced', ({ leaver }) => leaver];
/** They only read, since joining would show them the seat's hand. */
const INVITED = ['one who is asked to take over', ({ invited }) => invited];

/** With substitutes, the opponent is one of them. */
const callersAt = (table) => [table === SUBSTITUTED ? LEAVER : SPECTATOR, OPPONENT];

/** What a caller gets from the service and from its twin. Neither may hold its own seed. */
async function fromBoth(table, caller, walk) {
  const seen = await Promise.all([walk(caller), walk(caller.on(twin))]);
  expect(JSON.stringify(seen)).not.toContain(sha256(table.seed));
  return seen;
}

// Every read comes before any change, since the lobby shows each game to the others' callers.
describe.each(TABLES)('two games of $title that differ only in their secrets', (table) => {
  test.each([...callersAt(table), ...(table === SUBSTITUTED ? [INVITED] : [])])(
    'look the same to %s, by every route',
    async (_who, callerAt) => {
      const seen = await fromBoth(table, callerAt(table), (it) => everythingReadBy(it, table.game));
      // A bot's whims are a one-way function of the seed, so with another seed a hint may differ.
      const [here, there] = seen.map((all) =>
        all.filter(({ name }) => table !== WITH_DICE || name !== 'hint'),
      );
      expect(there).toEqual(here);
    },
  );
});

test.each(WITH_CARDS)('in $title they do differ to the seat that holds the card', async (table) => {
  const handOn = async (where) => (await table.players[1].on(where).game(table.game)).position.hand;
  expect(await handOn(service)).toContain(table.secrets[0]);
  expect(await handOn(twin)).toContain(table.secrets[1]);
});

/** Each of the two reads the clock for itself, and makes up its own new codes. */
function withoutTimesAndCodes({ answer, ...request }) {
  const text = JSON.stringify(answer)
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time')
    .replace(/"(invite|watch)\\?":\\?"[\w-]+/g, '"$1');
  return { ...request, text };
}

describe.each(TABLES)(
  'changes to two games of $title that differ only in their secrets',
  (table) => {
    test.each(callersAt(table))(
      'are answered the same to %s, by every route',
      async (_who, callerAt) => {
        const tokens = table === WITH_DICE ? ['d1', 'd6'] : table.secrets;
        const moves = tokens.flatMap((token) =>
          ['discard', 'b0-t0', 'b1-t18', 't0=t18'].map((move) => `${token}:${move}`),
        );
        const [here, there] = await fromBoth(table, callerAt(table), (it) =>
          everythingAnsweredTo(it, table.game, moves),
        );
        expect(there.map(withoutTimesAndCodes)).toEqual(here.map(withoutTimesAndCodes));
      },
    );
  },
);

/** Seats 0 and 2 are a team in Tock, and all but one of the teams in Marbles. */
async function resignToTheEnd({ game, players }, where) {
  const first = await players[0].on(where).act(game, 'resign');
  await players[2].on(where).act(game, 'resign');
  return first;
}

test.each(WITH_CARDS)(
  'in $title the seed and other hands stay shut until the game ends, and then open to all who may see it',
  async (table) => {
    const { game, players, seed, secrets } = table;
    const spectator = new Caller(service);
    expect(refusal(await players[0].get(`/v1/games/${game.id}?view=2`))).toBe('403 FORBIDDEN');

    const answer = JSON.stringify(await resignToTheEnd(table, service));
    for (const secret of [sha256(seed), ...secrets]) expect(answer).not.toContain(`"${secret}"`);
    expect((await spectator.read(`/v1/games/${game.id}/deck/proof`)).seed).toBe(sha256(seed));
    expect((await spectator.game(game, '?view=all')).seats[1].hand).toContain(secrets[0]);
    expect((await spectator.game(game)).seats[1].hand).toBeNull();
  },
);

test('with dice the seed stays shut until the game ends, and then the two games do differ', async () => {
  const { game, secrets } = WITH_DICE;
  for (const [index, where] of [service, twin].entries()) {
    expect(JSON.stringify(await resignToTheEnd(WITH_DICE, where))).not.toContain(secrets[index]);
    expect((await new Caller(where).read(`/v1/games/${game.id}/deck/proof`)).seed).toBe(
      secrets[index],
    );
  }
});
