import {
  botsAt,
  Caller,
  DUEL,
  eventsOf,
  refusal,
  register,
  seatTable,
  TOCK,
} from '../support/api.js';
import { useService } from '../support/service.js';

const service = useService();
const nobody = new Caller(service);
let host, guest;

beforeEach(async () => {
  [host, guest] = [await register(service, 'Host'), await register(service, 'Guest')];
});

describe('a new game', () => {
  test('is private, takes its ruleset’s defaults, and seats its host first', async () => {
    expect(await host.create({ ruleset: { game: 'tock' }, metadata: { room: [1] } })).toMatchObject(
      {
        status: 'waiting',
        version: 1,
        ruleset: { game: 'tock', seats: 4, teams: 2, mode: 'cards' },
        origin: 'normal',
        visibility: 'private',
        host: { id: host.id, name: 'Host', bot: false },
        metadata: { room: [1] },
        you: 0,
        position: { turn: null },
        legalMoves: [],
      },
    );
  });

  test('may have a host who only watches, and who sees the codes but no hand', async () => {
    const made = await host.create({ ruleset: DUEL, seat: null, bots: botsAt([1]), dealer: 1 });
    await guest.act(made, 'join', { invite: made.invite });
    const game = await host.game(made);
    expect(game).toMatchObject({ status: 'playing', you: null, invite: made.invite, dealer: 1 });
    expect(game.seats).toMatchObject([
      { cards: 5, hand: null },
      { cards: 5, hand: null },
    ]);
    expect(refusal(await host.post(`/v1/games/${made.id}/moves`, { move: 'pass' }))).toBe(
      '403 FORBIDDEN',
    );
  });

  test('with a seed is dealt the same each time, is not listed, and takes no entropy', async () => {
    const input = { ruleset: DUEL, seed: 'same', visibility: 'public' };
    const [one, other] = [await seatTable(service, input), await seatTable(service, input)];
    expect(one.game).toMatchObject({ origin: 'seeded', position: other.game.position });
    expect((await nobody.read('/v1/games')).items.map(({ id }) => id)).not.toContain(one.game.id);
    expect((await host.post('/v1/games', { ...input, entropy: 'x' })).body.field).toBe('entropy');
    const { id } = await host.create(input);
    expect((await guest.post(`/v1/games/${id}/join`, { entropy: 'x' })).body.field).toBe('entropy');
  });
});

describe('a private game', () => {
  test('is to outsiders just like one that does not exist', async () => {
    const { id, watch, invite } = await host.create({ ruleset: DUEL });
    const missing = (await guest.get(`/v1/games/${id.replace(/^./, 'f')}`)).body;
    expect(missing.code).toBe('NOT_FOUND');
    for (const path of [
      '',
      '/log',
      '/stream',
      '/deck',
      '/deck/proof',
      '/export',
      '/board.svg',
      '/board.png',
      '/review',
      '/hint',
      `?watch=${invite}`,
      '?at=99',
      '?view=9',
    ]) {
      expect((await guest.get(`/v1/games/${id}${path}`)).body).toEqual(missing);
    }
    for (const action of [
      'join',
      'leave',
      'bots',
      'cancel',
      'codes',
      'resign',
      'pause',
      'resume',
      'reclaim',
      'rematch',
    ]) {
      expect((await guest.post(`/v1/games/${id}/${action}`)).body).toEqual(missing);
    }
    expect((await guest.post(`/v1/games/${id}/join`, { invite: watch })).body).toEqual(missing);
  });

  test('shows its table to the invite code, but only until it starts', async () => {
    const game = await host.create({ ruleset: DUEL });
    expect(await nobody.read(`/v1/invites/${game.invite}`)).toMatchObject({
      id: game.id,
      invite: null,
      watch: null,
    });
    expect(await guest.act(game, 'join', { invite: game.invite })).toMatchObject({
      status: 'playing',
      you: 1,
      watch: game.watch,
    });
    expect(refusal(await nobody.get(`/v1/invites/${game.invite}`))).toBe('409 GAME_NOT_WAITING');
    expect(await guest.read(`/v1/invites/${game.invite}`)).toMatchObject({ you: 1 });
  });

  test('gets new codes from its host, and the old ones stop working', async () => {
    const old = await host.create({ ruleset: TOCK });
    await guest.act(old, 'join', { invite: old.invite });
    expect(refusal(await guest.post(`/v1/games/${old.id}/codes`))).toBe('403 FORBIDDEN');
    const fresh = await host.act(old, 'codes');
    expect(refusal(await nobody.get(`/v1/games/${old.id}?watch=${old.watch}`))).toBe(
      '404 NOT_FOUND',
    );
    expect(refusal(await nobody.get(`/v1/invites/${old.invite}`))).toBe('404 NOT_FOUND');
    expect(await nobody.game(old, `?watch=${fresh.watch}`)).toMatchObject({
      version: 2,
      you: null,
      invite: null,
    });
    expect(JSON.stringify(await host.log(old))).not.toMatch(
      new RegExp(`${old.invite}|${fresh.invite}|${fresh.watch}`),
    );
  });

  test('does not give its new codes to one who has left and repeats an old request', async () => {
    const game = await host.create({ ruleset: TOCK });
    const join = () =>
      guest.ok(
        'post',
        `/v1/games/${game.id}/join`,
        { invite: game.invite },
        { 'idempotency-key': 'k' },
      );
    await join();
    await guest.act(game, 'leave');
    await host.act(game, 'codes');
    expect(await join()).toMatchObject({ version: 2, invite: null, watch: null });
  });

  test('lets a player who is invited by id see it, join it or decline', async () => {
    const other = await register(service);
    const game = await host.create({ ruleset: TOCK, invite: [other.id] });
    await host.act(game, 'invitations', { playerId: guest.id, seat: 2 });
    expect((await guest.game(game)).invited).toMatchObject([
      { heldSeat: null },
      { player: { name: 'Guest' }, heldSeat: 2 },
    ]);
    expect(refusal(await other.post(`/v1/games/${game.id}/join`, { seat: 2 }))).toBe(
      '409 SEAT_TAKEN',
    );
    expect(await guest.act(game, 'join')).toMatchObject({ you: 2 });
    expect(await other.act(game, 'leave')).toMatchObject({ invited: [] });
    expect(refusal(await other.get(`/v1/games/${game.id}`))).toBe('404 NOT_FOUND');
  });
});

describe('joining', () => {
  test('gives one seat a player, and one player a seat', async () => {
    const game = await host.create({ ruleset: TOCK, visibility: 'public' });
    const join = (player, body) => player.post(`/v1/games/${game.id}/join`, body);
    expect(refusal(await join(host, { seat: 1 }))).toBe('409 ALREADY_SEATED');
    expect(refusal(await join(guest, { seat: 0 }))).toBe('409 SEAT_TAKEN');
    expect((await join(guest, { seat: 4 })).body).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'seat',
    });

    const crowd = await Promise.all(Array.from({ length: 8 }, () => register(service)));
    const answers = await Promise.all(crowd.map((player) => join(player)));
    expect(
      answers
        .filter(({ status }) => status === 200)
        .map(({ body }) => body.you)
        .sort(),
    ).toEqual([1, 2, 3]);
    expect(answers.map(refusal).filter((it) => it === '409 SEAT_TAKEN')).toHaveLength(5);
    expect(eventsOf(await host.log(game), 'GameStarted')).toHaveLength(1);
  });

  test('leaving before the start frees the seat, and the host can fill it with a bot', async () => {
    const game = await host.create({ ruleset: TOCK, visibility: 'public' });
    await guest.act(game, 'join');
    expect(refusal(await guest.post(`/v1/games/${game.id}/bots`))).toBe('403 FORBIDDEN');
    expect((await guest.act(game, 'leave')).seats[1].player).toBeNull();
    await host.act(game, 'bots', { seat: 2, level: 'random' });
    const full = await host.act(game, 'bots');
    expect(full.seats.map(({ bot }) => bot)).toEqual([null, 'easy', 'random', 'easy']);
    expect(refusal(await host.post(`/v1/games/${game.id}/leave`))).toBe('409 GAME_NOT_WAITING');
  });
});

test('public games are listed by status and ruleset, newest first, a page at a time', async () => {
  const ruleset = { game: 'marbles', seats: 5 };
  const made = [];
  for (const mode of ['cards', 'one-die', 'cards', 'two-dice', 'cards']) {
    made.unshift((await host.create({ ruleset: { ...ruleset, mode }, visibility: 'public' })).id);
  }
  await host.create({ ruleset });
  await host.act({ id: made[0] }, 'cancel');
  const list = async (query) => {
    const { items, next } = await nobody.read(`/v1/games?game=marbles&seats=5&${query}`);
    return { ids: items.map(({ id }) => id), next };
  };
  const first = await list('limit=3');
  expect(first.ids).toEqual(made.slice(0, 3));
  expect(await list(`limit=2&after=${first.next}`)).toEqual({ ids: made.slice(3), next: null });
  expect((await list('status=waiting&mode=cards')).ids).toEqual([made[2], made[4]]);
  expect((await list('status=abandoned')).ids).toEqual([made[0]]);
});

test('a game’s ETag covers the version and the view', async () => {
  const { game, players, onTurn } = await seatTable(service, { ruleset: DUEL });
  const path = `/v1/games/${game.id}`;
  const { headers } = await players[0].get(path);
  const again = (player, query = '') =>
    player.get(path + query, { 'if-none-match': headers.etag }).then(({ status }) => status);
  expect(headers['cache-control']).toMatch(/^private/);
  expect([
    await again(players[0]),
    await again(players[1]),
    await again(players[0], '?view=spectator'),
  ]).toEqual([304, 200, 200]);
  await (await onTurn()).move(game);
  expect(await again(players[0])).toBe(200);
});
