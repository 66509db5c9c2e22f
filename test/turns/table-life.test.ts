import { Caller, DUEL, refusal, register, seatTable, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useSharedService();
const isListed = async ({ id }) =>
  (await new Caller(service).read('/v1/games?status=waiting')).items.some((it) => it.id === id);

test('a waiting table says when it will lapse', async () => {
  const game = await (await register(service)).create({ ruleset: DUEL });
  expect(Date.parse(game.expiresAt) - Date.parse(game.createdAt)).toBe(14 * 86_400_000);
});

test('those whom a host leaves at a table are told, and can fill it with bots', async () => {
  const [host, guest] = [await register(service, 'Host'), await register(service)];
  const game = await host.create({ ruleset: TOCK, visibility: 'public' });
  await guest.act(game, 'join');
  const notices = await listen(guest, '/v1/me/stream');
  expect(refusal(await guest.post(`/v1/games/${game.id}/bots`))).toBe('403 FORBIDDEN');
  await host.act(game, 'leave');
  expect(await notices.waitFor(1)).toMatchObject([
    { type: 'player-left', text: 'Host leaves seat 0.' },
  ]);
  notices.close();
  expect(await isListed(game)).toBe(true);
  expect((await guest.act(game, 'bots')).status).toBe('playing');
});

test('the lobby lists a table only while it has an open seat, and someone waiting or hosting', async () => {
  const [host, guest] = [await register(service), await register(service)];
  const hosted = await host.create({ ruleset: DUEL, visibility: 'public', seat: null });
  expect(await isListed(hosted)).toBe(true);

  const game = await host.create({ ruleset: DUEL, visibility: 'public' });
  const held = await host.act(game, 'invitations', { playerId: guest.id, seat: 1 });
  expect([game.seats[1].open, held.seats[1].open, await isListed(game)]).toEqual([
    true,
    false,
    false,
  ]);
  await guest.act(game, 'leave');
  expect(await isListed(game)).toBe(true);
  await host.act(game, 'leave');
  expect(await isListed(game)).toBe(false);
  await host.act(game, 'join');
  expect(await isListed(game)).toBe(true);
});

describe('a rematch', () => {
  let players;
  beforeAll(async () => (players = [await register(service), await register(service)]));

  async function ended(settings = {}) {
    const game = await players[0].create({ ruleset: DUEL, ...settings });
    await players[1].act(game, 'join', { invite: game.invite });
    await players[0].act(game, 'resign');
    return { game, offer: async () => (await players[1].game(game)).rematch };
  }

  test('shows on the ended game to its people, and keeps its clocks', async () => {
    const clocks = { turnSeconds: 86_400, bankSeconds: 600, quietTime: true };
    const { game, offer } = await ended({ visibility: 'public', ...clocks });
    expect(await offer()).toBeNull();
    const next = await players[0].act(game, 'rematch');
    expect([next, await offer()]).toMatchObject([clocks, { gameId: next.id, status: 'waiting' }]);
    expect((await players[1].read('/v1/me/games?status=finished')).items[0].rematch).toEqual(
      await offer(),
    );
    expect([(await new Caller(service).game(game)).rematch, await isListed(next)]).toEqual([
      null,
      false,
    ]);
    await players[0].act(next, 'cancel');
    expect(await offer()).toBeNull();
  });

  // The two players are alike, so the first ask is always player 0's.
  const STEPS = ['0 asks', '1 asks', '0 leaves', '1 leaves', '0 cancels'];
  const ORDERS = STEPS.flatMap((a) => STEPS.flatMap((b) => STEPS.map((c) => [a, b, c])));

  test.concurrent.each(ORDERS)('is still to be had after: %s, %s, %s', async (...steps) => {
    const { game, offer } = await ended();
    let table = await players[0].act(game, 'rematch');
    for (const [who, deed] of steps.map((step) => step.split(' '))) {
      if (deed !== 'asks') {
        await players[who].post(`/v1/games/${table.id}/${deed.slice(0, -1)}`);
        continue;
      }
      table = await players[who].act(game, 'rematch');
      const other = players[1 - who].id;
      const isExpected = [...table.seats, ...table.invited].some(
        ({ player }) => player?.id === other,
      );
      expect([table.you, isExpected, (await offer()).gameId]).toEqual([
        Number(who),
        true,
        table.id,
      ]);
    }
    await players[1].act(game, 'rematch');
    const begun = await players[0].act(game, 'rematch');
    expect([begun.status, begun.seats.map(({ player }) => player.id)]).toEqual([
      'playing',
      players.map(({ id }) => id),
    ]);
  });

  test('invites one who declined again only when someone asks anew', async () => {
    const { game, players } = await seatTable(service, { ruleset: { ...DUEL, seats: 3 } });
    for (const player of players.slice(1)) await player.act(game, 'resign');
    const table = await players[0].act(game, 'rematch');
    await players[2].act(table, 'leave');
    expect((await players[1].act(game, 'rematch')).invited).toEqual([]);
    expect((await players[1].act(game, 'rematch')).invited).toMatchObject([
      { player: { id: players[2].id }, heldSeat: 2 },
    ]);
  });
});
