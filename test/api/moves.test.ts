import { DUEL, refusal, register, seatTable } from '../support/api.js';
import { useService } from '../support/service.js';

const service = useService();

/** A game of two, and the move that the seat on turn is about to send. */
async function aboutToMove(input = {}) {
  const { game, players, onTurn } = await seatTable(service, { ruleset: DUEL, ...input });
  const mover = await onTurn();
  const seen = await mover.game(game);
  const body = { move: seen.legalMoves[0].move, version: seen.version };
  const send = (change = {}, key, player = mover) =>
    player.post(
      `/v1/games/${game.id}/moves`,
      { ...body, ...change },
      key && { 'idempotency-key': key },
    );
  return { game, seen, mover, other: players.find((it) => it !== mover), body, send };
}

test('a move is answered with its entry and the game after it', async () => {
  const { game, seen, mover, body, send } = await aboutToMove();
  const { entry, game: after } = (await send({ move: ` ${body.move.toLowerCase()} ` })).body;
  expect(entry).toMatchObject({
    version: seen.version + 1,
    seat: seen.you,
    move: body.move,
    by: 'player',
  });
  expect(entry.events.at(-1)).toEqual({ type: 'TurnStarted', seat: 1 - seen.you });
  expect(after).toEqual(await mover.game(game));
  expect((await mover.log(game)).at(-1)).toEqual(entry);
});

describe('a preference for a minimal answer', () => {
  const sendWith = ({ game, mover, body }, prefer, query = '') =>
    mover.post(`/v1/games/${game.id}/moves${query}`, body, { prefer, 'idempotency-key': 'key' });

  test('leaves out the game and says so, and a repeat may ask for either answer', async () => {
    const table = await aboutToMove();
    const minimal = await sendWith(table, 'return=minimal');
    expect(minimal.body).toEqual({ entry: (await table.mover.log(table.game)).at(-1) });
    expect(minimal.headers['preference-applied']).toBe('return=minimal');
    expect(minimal.headers['access-control-expose-headers']).toContain('Preference-Applied');

    const whole = await table.send({}, 'key');
    expect(whole.body).toEqual({ ...minimal.body, game: await table.mover.game(table.game) });
    expect(whole.headers['preference-applied']).toBeUndefined();
    const told = await sendWith(table, 'return=minimal', '?text=true');
    expect(told.body).toEqual({ entry: { ...minimal.body.entry, text: expect.any(String) } });
  });

  test('is read as RFC 7240 says, and what cannot be read is no error', async () => {
    const table = await aboutToMove();
    const cases = [
      ['Return=Minimal', true],
      ['return = "minimal"', true],
      ['respond-async, wait=10,return=minimal', true],
      ['return=minimal; note="a, b", handling=lenient', true],
      [['wait=10', 'return=minimal'], true],
      ['return=minimal, return=representation', true],
      ['return=representation, return=minimal', false],
      ['note="a \\", return=minimal, b"', false],
      ['respond-async; return=minimal', false],
      ['return=minimalist', false],
      ['no-return=minimal', false],
      ['return="minimal', false],
      ['"\\'.repeat(4000), false],
      ['', false],
    ];
    for (const [prefer, isMinimal] of cases) {
      const { status, headers, body } = await sendWith(table, prefer);
      const seen = [status, 'preference-applied' in headers, 'game' in body];
      expect([prefer, ...seen]).toEqual([prefer, 200, isMinimal, !isMinimal]);
    }
  });

  test('changes nothing in a refusal', async () => {
    const table = await aboutToMove();
    const answer = await sendWith({ ...table, mover: table.other }, 'return=minimal');
    expect(refusal(answer)).toBe('409 NOT_YOUR_TURN');
    expect(answer.headers['preference-applied']).toBeUndefined();
  });
});

test('games that are committed together each keep their own state, whatever text it holds', async () => {
  const notes = ['two\nlines', '\\n "quoted" \\', '{a,b}\r\u2028', 'NULL', '🎲'];
  const tables = await Promise.all(notes.map((note) => aboutToMove({ metadata: { note } })));
  const answers = await Promise.all(tables.map(({ send }) => send()));
  await service.restart();
  const stored = await Promise.all(tables.map(({ mover, game }) => mover.game(game)));
  expect(stored).toEqual(answers.map(({ body }) => body.game));
  expect(stored.map(({ metadata }) => metadata.note)).toEqual(notes);
});

test('a refused move says why, and changes nothing', async () => {
  const { game, seen, mover, other, send } = await aboutToMove({ seed: 'refusals' });
  const unheld = (await other.game(game)).position.hand[0];
  const illegal = await send({ move: `${unheld}:discard` });
  expect([refusal(illegal), illegal.body.reason]).toEqual(['422 ILLEGAL_MOVE', 'CARD_NOT_IN_HAND']);
  expect(refusal(await send({}, null, other))).toBe('409 NOT_YOUR_TURN');
  expect(refusal(await send({ version: seen.version - 1 }))).toBe('409 STALE_VERSION');
  expect(refusal(await send({ version: seen.version + 1 }))).toBe('409 STALE_VERSION');
  expect(await mover.game(game)).toEqual(seen);
});

test('there is no move before the start or after the end', async () => {
  const host = await register(service);
  const { id } = await host.create({ ruleset: DUEL });
  expect(refusal(await host.post(`/v1/games/${id}/moves`, { move: 'pass' }))).toBe(
    '409 GAME_NOT_RUNNING',
  );
  const { game, other, send } = await aboutToMove();
  await other.act(game, 'resign');
  expect(refusal(await send())).toBe('409 GAME_NOT_RUNNING');
});

test('an entry that leaves the decision as it was does not make a move stale', async () => {
  const { game, other, seen, send } = await aboutToMove();
  await other.act(game, 'pause');
  expect((await send()).body.entry.version).toBe(seen.version + 2);
});

describe('twenty racing copies of a move give one entry', () => {
  const race = (send) => Promise.all(Array.from({ length: 20 }, (_, copy) => send(copy)));

  test('with one key, each gets the same answer', async () => {
    const { game, seen, mover, send } = await aboutToMove();
    const answers = await race(() => send({}, 'one key'));
    expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
    expect(answers[0].status).toBe(200);
    expect(await mover.log(game)).toHaveLength(seen.version + 1);
  });

  test.each([
    ['no key', () => undefined],
    ['a key each', (copy) => `key ${copy}`],
  ])('with %s, all but one are stale', async (_name, keyOf) => {
    const { game, seen, mover, send } = await aboutToMove();
    const answers = await race((copy) => send({}, keyOf(copy)));
    expect(answers.map(refusal).sort()).toEqual([
      '200 undefined',
      ...Array(19).fill('409 STALE_VERSION'),
    ]);
    expect(await mover.log(game)).toHaveLength(seen.version + 1);
  });
});

describe('an idempotency key', () => {
  test('gets its first answer again: later, over GraphQL, and after the end', async () => {
    const { game, mover, other, body, send } = await aboutToMove();
    const first = await send({}, 'key');
    await other.move(game);
    expect((await send({}, 'key')).text).toBe(first.text);

    const { data } = await mover.graphql(
      'mutation ($input: MakeMoveInput!) { makeMove(input: $input) { entry { version at } } }',
      { input: { ...body, gameId: game.id, idempotencyKey: 'key' } },
    );
    expect(first.body.entry).toMatchObject(data.makeMove.entry);
    await other.act(game, 'resign');
    expect((await send({}, 'key')).text).toBe(first.text);
  });

  test('is refused with another request, even one that would succeed or is nonsense', async () => {
    const { game, mover, send } = await aboutToMove();
    await send({}, 'key');
    const headers = { 'idempotency-key': 'key' };
    expect(refusal(await send({ move: 'nonsense' }, 'key'))).toBe('422 IDEMPOTENCY_KEY_REUSED');
    expect(refusal(await mover.post(`/v1/games/${game.id}/resign`, {}, headers))).toBe(
      '422 IDEMPOTENCY_KEY_REUSED',
    );
    expect(refusal(await mover.post('/v1/games', { ruleset: DUEL }, headers))).toBe(
      '422 IDEMPOTENCY_KEY_REUSED',
    );
    expect((await mover.read('/v1/me/games')).items).toMatchObject([{ status: 'playing' }]);
  });

  test('belongs to its player, and is not used up by a refusal', async () => {
    const { game, other, send } = await aboutToMove();
    await send({ version: 0 }, 'key');
    expect((await send({}, 'key')).status).toBe(200);
    expect(
      (
        await send(
          { move: (await other.game(game)).legalMoves[0].move, version: null },
          'key',
          other,
        )
      ).status,
    ).toBe(200);
  });

  test('makes one game of racing copies, whatever the order of their fields', async () => {
    const host = await register(service);
    const bodies = [
      { ruleset: DUEL, hints: true },
      { hints: true, ruleset: { mode: 'cards', seats: 2, game: 'marbles' } },
    ];
    const create = (body) => host.ok('post', '/v1/games', body, { 'idempotency-key': 'key' });
    const games = await Promise.all([...bodies, ...bodies, ...bodies].map(create));
    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    expect((await host.read('/v1/me/games')).items).toHaveLength(1);
  });

  test('keeps a request that did nothing from doing something when it is repeated', async () => {
    const { game, mover, other } = await aboutToMove();
    const resume = () =>
      mover.ok('post', `/v1/games/${game.id}/resume`, {}, { 'idempotency-key': 'key' });
    await resume();
    await Promise.all([mover.act(game, 'pause'), other.act(game, 'pause')]);
    await resume();
    expect((await mover.game(game)).paused).toBe(true);
  });

  test('that is taken fails no move of another game that is committed beside it', async () => {
    const tables = await Promise.all(Array.from({ length: 6 }, () => aboutToMove()));
    await tables[0].mover.ok('post', '/v1/games', { ruleset: DUEL }, { 'idempotency-key': 'key' });
    const answers = await Promise.all(tables.toReversed().map(({ send }) => send({}, 'key')));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 422]);
  });
});
