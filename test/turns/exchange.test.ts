import { botsAt, eventsOf, refusal, register, seatTable, TOCK, until } from '../support/api.js';
import { listen } from '../support/streams.js';
import { travelTo, useTravellingService } from '../support/time-travel.js';
import { give } from './support.js';

const ruleset = { ...TOCK, preset: 'toc' };
const deadlineOf = ({ waitingFor }) => Date.parse(waitingFor[0].deadline);
const seatsAwaited = ({ waitingFor }) => waitingFor.map(({ seat }) => seat);

describe('an exchange', () => {
  const service = useTravellingService();

  test('waits for every seat, takes them in any order at one version, and is final', async () => {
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
  });

  test('tells each seat, and its host of each, under ids that name the seat', async () => {
    const host = await register(service);
    const hostHears = await listen(host, '/v1/me/stream');
    const players = await Promise.all([0, 1, 2].map(() => register(service)));
    let game = await host.create({ ruleset, seat: null, bots: botsAt([3]), turnSeconds: 600 });
    const live = await listen(players[0], '/v1/me/stream');
    for (const player of players)
      game = await player.act(game, 'join', { invite: game.invite, rules: 'any' });
    const late = await listen(players[1], '/v1/me/stream');
    const idOf = (type, seat) => `${game.id}_${game.version}_${type}_${seat}`;

    await live.waitFor(({ id }) => id === idOf('your-turn', 0));
    await late.waitFor(({ id }) => id === idOf('your-turn', 1));
    await travelTo(deadlineOf(game) - 60_000);
    await late.waitFor(({ id }) => id === idOf('deadline-near', 1));
    await hostHears.waitFor(({ id }) => id === idOf('turn-started', 2));
    expect(hostHears.items.map(({ id }) => id).slice(1, 4)).toEqual(
      [0, 1, 2].map((seat) => idOf('turn-started', seat)),
    );
    for (const stream of [live, late, hostHears]) stream.close();
    for (const player of players) await player.post(`/v1/games/${game.id}/resign`);
  });

  test('has a bot choose for each who misses the deadline, and not play on for them', async () => {
    const { game, players } = await seatTable(service, { ruleset, turnSeconds: 600 });
    await give(players[1], game);
    await travelTo(deadlineOf(game));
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
    expect(Date.parse(gifts[3].game.waitingFor[0].deadline) - Date.parse(gifts[3].at)).toBe(
      600_000,
    );
    for (const seat of [0, 2]) await players[seat].act(game, 'resign');
  });

  test('is auto-played for a hand of one card, can be paused, and gives hints', async () => {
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
  });
});
