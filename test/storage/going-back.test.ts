import { DUEL, eventsOf, playOn, refusal, seatTable } from '../support/api.js';
import { sql, withPostgres } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { Service, useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';
import { comeBack, now, skipTo } from '../support/time-travel.native.js';

const EACH_TABLE = (statement) => `
  DO $$ DECLARE name text; BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
      EXECUTE format('${statement}', name);
    END LOOP;
  END $$`;

withPostgres('a database that goes back in time under two instances', () => {
  const one = useService();
  const other = new Service();
  beforeAll(() => Object.assign(other.settings, one.database) && other.start());
  afterAll(() => other.stop().finally(comeBack));

  /** Gives the function that puts every table back as it is now. */
  async function savePoint() {
    await sql(one.database, 'DROP SCHEMA IF EXISTS saved CASCADE; CREATE SCHEMA saved');
    await sql(one.database, EACH_TABLE('CREATE TABLE saved.%1$I AS TABLE public.%1$I'));
    const restore =
      'DELETE FROM public.%1$I; INSERT INTO public.%1$I OVERRIDING SYSTEM VALUE TABLE saved.%1$I';
    return () => sql(one.database, EACH_TABLE(restore));
  }

  /** One move is made on the first instance and lost. Then another is made in its place, on the other. */
  async function forkHistory({ game, players }, meanwhile = () => null) {
    expect(game.legalMoves.length).toBeGreaterThan(1);
    const goBack = await savePoint();
    await players[0].move(game, (moves) => moves[0]);
    await meanwhile();
    await goBack();
    return (await players[0].on(other).move(game, (moves) => moves.at(-1))).game;
  }

  const newTable = () => seatTable(one, { ruleset: DUEL, dealer: 1, seed: 'rewound' });

  test('no instance shows a state that was lost, though it has the same version', async () => {
    const table = await newTable();
    const game = await forkHistory(table);
    const [player] = table.players;
    expect((await player.read('/v1/me/games')).items[0].position).toEqual(game.position);
    expect(await player.game(game)).toEqual(game);
  });

  test('no instance commits on a state that was lost', async () => {
    const table = await newTable();
    const game = await forkHistory(table);
    const [first, second] = table.players;
    const { legalMoves } = await second.on(other).game(game);
    const answer = await second.act(game, 'moves', { move: legalMoves[0].move });
    expect(answer.game).toEqual(await second.on(other).game(game));
    // The lost state still holds the card that was played in its place.
    const [{ card }] = eventsOf(await first.on(other).log(game), 'CardDiscarded');
    const again = await first.post(`/v1/games/${game.id}/moves`, { move: `${card}:discard` });
    expect([refusal(again), again.body.reason]).toEqual(['422 ILLEGAL_MOVE', 'CARD_NOT_IN_HAND']);
    await playOn(table, 12);
    await first.act(game, 'resign');
    const record = JSON.stringify(await first.read(`/v1/games/${game.id}/export`));
    expect((await marbled(['verify', '-'], {}, record)).code).toBe(0);
  });

  test('a game that was lost altogether is not found, and is not brought back', async () => {
    const { players } = await newTable();
    const goBack = await savePoint();
    const game = await players[0].create({ ruleset: DUEL });
    await goBack();
    const path = `/v1/games/${game.id}`;
    const joining = await players[1].post(`${path}/join`, { invite: game.invite });
    expect([joining, await players[0].get(path)].map(refusal)).toEqual([
      '404 NOT_FOUND',
      '404 NOT_FOUND',
    ]);
  });

  test('a stream that was sent a lost entry ends and says so, and one that was not goes on', async () => {
    const [table, untouched] = [await newTable(), await newTable()];
    const sound = await listen(
      untouched.players[1],
      `/v1/games/${untouched.game.id}/stream?after=2`,
    );
    const { id, version } = table.game;
    const stream = subscribe(
      table.players[1],
      `subscription { gameEvents(gameId: "${id}") { version } }`,
    );
    await stream.waitFor(version);
    await forkHistory(table, () => stream.waitFor(version + 1));
    await stream.end();
    expect(stream.errors).toMatchObject([{ extensions: { code: 'STALE_VERSION' } }]);

    const { entry } = await untouched.players[0].on(other).move(untouched.game);
    expect(await sound.waitFor(1)).toMatchObject([{ version: entry.version, move: entry.move }]);
    sound.close();
  });

  test('a player is told of a turn that has come back, and a stream of lost talk ends', async () => {
    const table = await newTable();
    const { game, players } = table;
    const notices = await listen(players[0], '/v1/me/stream');
    const talk = subscribe(
      players[0],
      `subscription { messageEvents(gameId: "${game.id}") { number } }`,
    );
    await notices.waitFor(1);
    const goBack = await savePoint();
    await playOn(table, 2);
    await players[1].act(game, 'messages', { text: 'Lost words' });
    await Promise.all([notices.waitFor(2), talk.waitFor(1)]);
    await goBack();
    // No news tells of it, so it is found by the checks that come every five seconds.
    skipTo(now() + 5000);

    const turns = (await notices.waitFor(3)).map(({ version }) => version - game.version);
    notices.close();
    await talk.end();
    expect([turns, talk.errors]).toMatchObject([
      [0, 2, 0],
      [{ extensions: { code: 'STALE_VERSION' } }],
    ]);
  });
});
