import { MarbledClient } from '../../src/client/index.js';
import { DUEL, eventsOf, refusal, register, seatTable, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { withPostgres } from '../support/databases.js';
import { useReceivers } from '../support/receivers.js';
import { Service, useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useService({ ADMIN_TOKEN, WEBHOOK_ALLOW_PRIVATE: 'true' });
const receiver = useReceivers();
const deadlineOf = ({ waitingFor }) => Date.parse(waitingFor[0].deadline);

/** A running duel with a host who does not play. Seat 0 is on turn. */
async function hosted(input = {}) {
  const [host, ...players] = await Promise.all(
    ['Host', 'Ann', 'Bo'].map((it) => register(service, it)),
  );
  const made = await host.create({ ruleset: DUEL, seat: null, dealer: 1, ...input });
  for (const player of players) await player.act(made, 'join', { invite: made.invite });
  return { host, players, game: await host.game(made) };
}

describe('a host who has no seat', () => {
  test('pauses, adds time and resumes, and the log says who did', async () => {
    const { host, players, game } = await hosted({ turnSeconds: 600 });
    const client = new MarbledClient({ baseUrl: service.url, token: host.token });
    expect(deadlineOf(await client.extendDeadline(game.id, { seconds: 3600 }))).toBe(
      deadlineOf(game) + 3_600_000,
    );
    expect((await client.pauseGame(game.id)).paused).toBe(true);
    expect((await players[1].act(game, 'resume')).paused).toBe(false);
    await client.pauseGame(game.id);
    expect(deadlineOf(await client.resumeGame(game.id))).toBeGreaterThanOrEqual(
      deadlineOf(game) + 3_600_000,
    );

    const entries = (await host.log(game, '&text=true')).slice(game.version);
    expect(entries.map(({ by, text }) => `${by}: ${text}`)).toEqual([
      'host: The host gives Ann 1 hour more.',
      'host: The game is paused.',
      'player: Bo resumes the game.',
      'host: The game is paused.',
      'host: The host resumes the game.',
    ]);
    // None of that has changed the decision.
    const [{ move }] = (await players[0].game(game)).legalMoves;
    await players[0].act(game, 'moves', { move, version: game.version });
  });

  test('adds time for every seat in an exchange', async () => {
    const key = await newApplication(service);
    const players = await Promise.all(['a', 'b', 'c', 'd'].map((id) => key.player(id)));
    const game = await key.seat(players, {
      ruleset: { ...TOCK, house: { exchange: true } },
      turnSeconds: 60,
    });
    const { waitingFor } = await key.act(game, 'deadline', { seconds: 5 });
    expect(waitingFor.map(({ deadline }) => Date.parse(deadline) - deadlineOf(game))).toEqual([
      5000, 5000, 5000, 5000,
    ]);
    expect((await key.act(game, 'end')).waitingFor).toEqual([]);
  });

  test('ends a paused game, which counts in no statistics and can be imported', async () => {
    const { host, players, game } = await hosted();
    await host.act(game, 'pause');
    const ended = await host.act(game, 'end', { winner: 1 });
    expect(ended).toMatchObject({
      status: 'finished',
      paused: false,
      result: { winner: 1, reason: 'host' },
    });
    expect((await host.read(`/v1/players/${players[1].id}/stats`)).games).toBe(0);
    const record = await host.read(`/v1/games/${game.id}/export`);
    expect(record.format).toBe('marbled.game/2');
    expect((await host.ok('post', '/v1/games/import', record)).result).toEqual(ended.result);
  });

  test('is refused what cannot be, and nothing changes', async () => {
    const [plain, timed] = [await hosted(), await hosted({ turnSeconds: 2_592_000 })];
    await timed.host.act(timed.game, 'deadline', { seconds: 2_592_000 });
    for (const [{ host, game }, action, body] of [
      [plain, 'end', { winner: 2 }],
      [plain, 'deadline', { seconds: 60 }],
      [timed, 'deadline', { seconds: 3600 }],
    ]) {
      const before = await host.game(game);
      const { body: problem } = await host.post(`/v1/games/${game.id}/${action}`, body);
      expect(problem).toMatchObject({ code: 'INVALID_INPUT', field: Object.keys(body)[0] });
      expect(await host.game(game)).toEqual(before);
    }
  });

  test('stays the host of a player’s rematch, with its metadata', async () => {
    const { host, players, game } = await hosted({ metadata: { channel: 7 } });
    await players[0].act(game, 'resign');
    const rematch = await players[1].act(game, 'rematch');
    expect(rematch).toMatchObject({ host: { id: host.id }, metadata: { channel: 7 }, you: 1 });
    await players[0].act(game, 'rematch');
    expect((await host.act(rematch, 'end')).result.reason).toBe('host');
    await host.ok('post', '/v1/games/import', await host.read(`/v1/games/${rematch.id}/export`));
  });
});

test('a host who plays cannot end the game or add time, and only asks for a pause', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, turnSeconds: 60 });
  for (const player of players) {
    expect(refusal(await player.post(`/v1/games/${game.id}/end`, { winner: 0 }))).toBe(
      '403 FORBIDDEN',
    );
    expect(refusal(await player.post(`/v1/games/${game.id}/deadline`, { seconds: 9 }))).toBe(
      '403 FORBIDDEN',
    );
  }
  expect((await players[0].act(game, 'pause')).paused).toBe(false);
});

describe('before the start', () => {
  test('the host alone frees a seat or withdraws an invitation, and who is put out loses sight', async () => {
    const [host, seated, guest] = await Promise.all([1, 2, 3].map(() => register(service)));
    const game = await host.create({
      ruleset: TOCK,
      bots: [{ seat: 3, level: 'easy' }],
      invite: [guest.id],
    });
    await seated.act(game, 'join', { invite: game.invite });
    const path = `/v1/games/${game.id}`;
    const stream = await listen(seated, `${path}/stream`);
    for (const route of ['seats/0', `invitations/${guest.id}`])
      expect(refusal(await seated.send('delete', `${path}/${route}`))).toBe('403 FORBIDDEN');

    for (const route of ['seats/1', 'seats/3', `invitations/${guest.id}`])
      await host.ok('delete', `${path}/${route}`);
    await stream.end();
    const { seats, invited } = await host.game(game);
    expect([seats.map(({ player, bot }) => player?.id ?? bot), invited]).toEqual([
      [host.id, null, null, null],
      [],
    ]);
    for (const player of [seated, guest]) {
      expect(refusal(await player.get(path))).toBe('404 NOT_FOUND');
      expect((await player.read('/v1/me/games')).items).toEqual([]);
    }
  });

  test('inviting an invited player to a seat holds it, in place of any other', async () => {
    const [host, guest, other] = await Promise.all([1, 2, 3].map(() => register(service)));
    const game = await host.create({ ruleset: TOCK, invite: [guest.id] });
    const invite = (seat, { id } = guest) =>
      host.post(`/v1/games/${game.id}/invitations`, { playerId: id, seat });
    for (const [seat, held] of [
      [2, 2],
      [1, 1],
      [1, 1],
      [null, 1],
    ])
      expect((await invite(seat)).body.invited).toMatchObject([{ heldSeat: held }]);
    expect(eventsOf(await host.log(game), 'SeatHeld')).toHaveLength(2);
    expect((await other.act(game, 'join', { invite: game.invite })).you).toBe(2);
    expect(refusal(await invite(3, other))).toBe('409 ALREADY_SEATED');
  });
});

describe('an application’s notices', () => {
  async function application() {
    const key = await newApplication(service);
    const players = await Promise.all(['a', 'b', 'c', 'd'].map((id) => key.player(id)));
    return { key, players };
  }

  test('come to one webhook with all that a post needs, and no hand', async () => {
    const [
      {
        key,
        players: [a, b],
      },
      hook,
    ] = [await application(), await receiver()];
    await key.ok('post', '/v1/me/webhooks', { url: hook.url });
    // A player makes it, so the key is not its first host.
    const game = await a.create({
      ruleset: DUEL,
      dealer: 1,
      turnSeconds: 600,
      metadata: { channel: 7 },
    });
    await b.act(game, 'join', { invite: game.invite });
    const own = await listen(a, '/v1/me/stream');
    await own.waitFor(1);
    const { entry } = await a.move(game);
    await b.act(game, 'resign');

    await until(() => hook.notices.length === 4);
    const told = (await key.log(game, '&text=true'))[entry.version - 1].text;
    const common = { gameId: game.id, metadata: { channel: 7 }, playerId: key.id };
    expect(hook.notices.toSorted((x, y) => x.id.localeCompare(y.id))).toMatchObject([
      { ...common, type: 'game-started', seat: null, text: 'The game begins.' },
      {
        ...common,
        type: 'your-turn',
        seat: 0,
        waitingPlayerId: a.id,
        externalId: 'a',
        result: null,
      },
      {
        ...common,
        type: 'your-turn',
        seat: 1,
        externalId: 'b',
        text: `${told} It is Name of b’s turn.`,
      },
      {
        ...common,
        type: 'game-ended',
        result: { winner: 0 },
        text: expect.stringContaining('Name of a wins'),
      },
    ]);
    const opening = hook.notices.find(({ externalId }) => externalId === 'a');
    // The deal is told as a spectator is told it.
    expect(opening.text).toBe(
      `${(await key.log(game, '&text=true'))[1].text} It is Name of a’s turn.`,
    );
    expect(own.items[0]).toMatchObject({ id: opening.id, externalId: null, text: opening.text });
    own.close();
  });

  test('begin a stream with every turn that waits, and tell each seat and each invitation apart', async () => {
    const { key, players } = await application();
    await key.seat(players, { ruleset: { ...TOCK, house: { exchange: true } } });
    const socket = subscribe(key, 'subscription { myTurns { id type externalId } }');
    await socket.waitFor(4);
    await key.create({ ruleset: TOCK, invite: players.slice(0, 2).map(({ id }) => id) });
    await socket.waitFor(6);
    socket.close();
    expect(socket.items.map(({ type, externalId }) => `${type} ${externalId}`)).toEqual([
      ...['your-turn a', 'your-turn b', 'your-turn c', 'your-turn d', 'invited a', 'invited b'],
    ]);
    expect(new Set(socket.items.map(({ id }) => id)).size).toBe(6);
  });

  withPostgres('with two instances', () => {
    test('reach a stream on the other, which also obeys a ban', async () => {
      const { key, players } = await application();
      const other = await Service.start(service.settings);
      try {
        const streams = [
          await listen(key.on(other), '/v1/me/stream'),
          await listen(players[0].on(other), '/v1/me/stream'),
        ];
        await key.seat(players.slice(0, 2), { dealer: 1 });
        await streams[0].waitFor(
          ({ type, externalId }) => type === 'your-turn' && externalId === 'a',
        );
        await operatorOf(service).ok('patch', `/v1/admin/players/${players[0].id}`, {
          banned: true,
        });
        await streams[1].end();
        expect(refusal(await players[0].on(other).get('/v1/me'))).toBe('403 BANNED');
      } finally {
        await other.stop();
      }
    });
  });
});
