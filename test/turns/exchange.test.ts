import {
  botsAt,
  Caller,
  eventsOf,
  refusal,
  register,
  seatTable,
  TOCK,
  until,
} from '../support/api.js';
import { newDatabase } from '../support/databases.js';
import { everythingReadBy } from '../support/every-route.js';
import { backupOf, restoreInto } from '../support/operations.js';
import { Service, useService } from '../support/service.js';
import { listen } from '../support/streams.js';

const ruleset = { ...TOCK, preset: 'toc' };
const seatsAwaited = ({ waitingFor }) => waitingFor.map(({ seat }) => seat);

async function give(player, game, index = 0) {
  const { legalMoves } = await player.game(game);
  return player.act(game, 'moves', { move: legalMoves[index].move, version: game.version });
}

describe('an exchange', () => {
  const service = useService();

  test.concurrent(
    'waits for every seat, takes them in any order at one version, and is final',
    async () => {
      const { game, players } = await seatTable(service, { ruleset, turnSeconds: 3600 });
      expect([game.phase, game.position.turn, seatsAwaited(game)]).toEqual([
        'exchange',
        null,
        [0, 1, 2, 3],
      ]);
      expect(game.legalMoves.map(({ kind, card }) => `${kind} ${card}`)).toEqual(
        game.position.hand.map((card) => `give ${card}`),
      );

      const { entry, game: after } = await give(players[2], game);
      expect([after.seats[2].gift, after.legalMoves]).toEqual([entry.events[0].gift, []]);
      expect(after.waitingFor).toEqual(game.waitingFor.filter(({ seat }) => seat !== 2));
      const again = await players[2].post(`/v1/games/${game.id}/moves`, { move: entry.move });
      expect(refusal(again)).toBe('409 NOT_YOUR_TURN');
      const waitsFor = async (player) => (await player.read('/v1/me/games?turn=mine')).items.length;
      expect(await Promise.all(players.map(waitsFor))).toEqual([1, 1, 0, 1]);

      for (const seat of [3, 0, 1]) await give(players[seat], game);
      const begun = await players[0].game(game);
      expect([begun.phase, begun.position.hand.at(-1)]).toEqual(['play', entry.events[0].gift]);
    },
  );

  test.concurrent(
    'tells each seat, and its host of each, under ids that name the seat',
    async () => {
      const host = await register(service);
      const hostHears = await listen(host, '/v1/me/stream');
      const players = await Promise.all([0, 1, 2].map(() => register(service)));
      let game = await host.create({ ruleset, seat: null, bots: botsAt([3]), turnSeconds: 2 });
      const live = await listen(players[0], '/v1/me/stream');
      for (const player of players)
        game = await player.act(game, 'join', { invite: game.invite, rules: 'any' });
      const late = await listen(players[1], '/v1/me/stream');
      const idOf = (type, seat) => `${game.id}_${game.version}_${type}_${seat}`;

      await live.waitFor(({ id }) => id === idOf('your-turn', 0));
      await late.waitFor(({ id }) => id === idOf('your-turn', 1));
      await late.waitFor(({ id }) => id === idOf('deadline-near', 1));
      await hostHears.waitFor(({ id }) => id === idOf('turn-started', 2));
      expect(hostHears.items.map(({ id }) => id).slice(1, 4)).toEqual(
        [0, 1, 2].map((seat) => idOf('turn-started', seat)),
      );
      for (const stream of [live, late, hostHears]) stream.close();
      for (const player of players) await player.post(`/v1/games/${game.id}/resign`);
    },
  );

  test.concurrent(
    'has a bot choose for each who misses the deadline, and not play on for them',
    async () => {
      const { game, players } = await seatTable(service, { ruleset, turnSeconds: 2 });
      await give(players[1], game);
      const log = await until(
        () => players[1].log(game, '&include=game'),
        (entries) => eventsOf(entries, 'GiftReceived').length > 0,
      );
      const gifts = log.slice(game.version, game.version + 4);
      expect(gifts.map(({ seat, by }) => `${seat} ${by}`)).toEqual([
        '1 player',
        '0 timeout',
        '2 timeout',
        '3 timeout',
      ]);
      expect(Date.parse(gifts[3].game.waitingFor[0].deadline) - Date.parse(gifts[3].at)).toBe(2000);
      for (const seat of [0, 2]) await players[seat].act(game, 'resign');
    },
  );

  test.concurrent(
    'is auto-played for a hand of one card, can be paused, and gives hints',
    async () => {
      const { game, players } = await seatTable(service, {
        ruleset: { ...ruleset, house: { deals: [1] } },
        hints: true,
      });
      expect(await players[1].read(`/v1/games/${game.id}/hint`)).toMatchObject({
        kind: 'give',
        text: expect.stringMatching(/^Seat 1 gives .+ to Seat 3\.$/),
      });
      await players[3].ok('patch', `/v1/games/${game.id}/seat`, { autoPlay: true });
      await until(async () => (await players[3].log(game)).some(({ by }) => by === 'auto'));
      for (const player of players) await player.act(game, 'pause');
      expect((await players[0].game(game)).legalMoves).toEqual([]);
      expect(seatsAwaited(await players[0].act(game, 'resume'))).toEqual([0, 1, 2]);
    },
  );
});

describe('two games that differ only in the card that seat 1 gives', () => {
  const [service, twin] = [useService(), new Service()];
  let table;

  beforeAll(async () => {
    table = await seatTable(service, { ruleset, visibility: 'public', hints: true });
    await service.stop();
    Object.assign(twin.settings, await newDatabase());
    await restoreInto(twin.database, await backupOf(service.database));
    await Promise.all([service.start(), twin.start()]);
  });

  afterAll(async () => {
    expect({ exit: await twin.stop(), faults: twin.faults }).toEqual({ exit: 0, faults: [] });
  });

  /** Each of the two reads the clock for itself. */
  const timeless = (seen) =>
    seen.map((it) =>
      JSON.stringify(it).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z|"etag":"(\\"|[^"])*"/g, ''),
    );
  const seenInBoth = (caller) =>
    Promise.all(
      [caller, caller.on(twin)].map(async (it) => timeless(await everythingReadBy(it, table.game))),
    );

  test('look the same to its partner too, until all have chosen', async () => {
    await give(table.players[1], table.game, 0);
    await give(table.players[1].on(twin), table.game, 1);
    const [here, there] = await seenInBoth(table.players[3]);
    expect(there).toEqual(here);
  });

  test('and then to the other team and to spectators, by every route, but not to the partner', async () => {
    const { game, players } = table;
    for (const where of [service, twin])
      for (const seat of [3, 0, 2]) await give(players[seat].on(where), game);
    for (const caller of [players[0], new Caller(service)]) {
      const [here, there] = await seenInBoth(caller);
      expect(there).toEqual(here);
    }
    const handOn = async (where) => (await players[3].on(where).game(game)).position.hand;
    expect(await handOn(twin)).not.toEqual(await handOn(service));
  });
});
