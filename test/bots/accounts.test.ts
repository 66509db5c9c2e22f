import { Caller, DUEL, refusal, register, TOCK, until } from '../support/api.js';
import { newApplication, operatorOf } from '../support/applications.js';
import { useSharedService } from '../support/service.js';
import { listen } from '../support/streams.js';
import { beat, DUEL_POOL } from '../results/rated.js';
import { Cup } from '../tournaments/support.js';

const service = useSharedService();
const [nobody, operator] = [new Caller(service), operatorOf(service)];
const BOT = { name: 'Greedy', bot: true };
const newBot = () => register(service, 'Greedy', BOT);
const enqueue = (player, more = {}) => player.ok('post', '/v1/queue', { ruleset: DUEL, ...more });
const gameOf = async (player, { id }) =>
  player.game({
    id: (
      await until(
        () => player.read(`/v1/queue/${id}`),
        (it) => it.gameId,
      )
    ).gameId,
  });

describe('an account', () => {
  test('is a bot’s from its registration on, whatever it does later', async () => {
    const bot = await newBot();
    const credentials = { login: `bot-${bot.id}`, password: 'four marbles go home' };
    expect(await bot.ok('put', '/v1/me/credentials', credentials)).toMatchObject(BOT);
    expect(await nobody.ok('post', '/v1/tokens', credentials)).toMatchObject(BOT);
    expect(await bot.ok('patch', '/v1/me', BOT)).toMatchObject(BOT);
    const change = await bot.send('patch', '/v1/me', { name: 'Ann', bot: false });
    expect([refusal(change), change.body.field]).toEqual(['400 INVALID_INPUT', 'bot']);
    expect(await nobody.read(`/v1/players/${bot.id}`)).toEqual({ id: bot.id, ...BOT });
    expect((await bot.read('/v1/me/data')).account).toMatchObject(BOT);
    expect((await operator.read(`/v1/admin/players?q=${bot.id}`)).items).toMatchObject([BOT]);

    const person = await register(service);
    expect(refusal(await person.send('patch', '/v1/me', { bot: true }))).toBe('400 INVALID_INPUT');
    expect((await person.read('/v1/me')).bot).toBe(false);
  });

  test('is made through GraphQL, by an application and by the operator', async () => {
    const made = 'mutation { registerPlayer(input: { name: "Greedy", bot: true }) { name bot } }';
    expect((await nobody.graphql(made)).data.registerPlayer).toEqual(BOT);

    const key = await newApplication(service);
    await key.player('greedy', BOT);
    expect(await key.ok('put', '/v1/app/players/greedy', { name: 'Greedy' })).toMatchObject(BOT);
    const change = await key.send('put', '/v1/app/players/greedy', { name: 'Ann', bot: false });
    expect(refusal(change)).toBe('400 INVALID_INPUT');

    const { code, ...created } = await operator.ok('post', '/v1/admin/players', BOT);
    expect([created, await nobody.ok('post', '/v1/recoveries', { code })]).toMatchObject([
      BOT,
      BOT,
    ]);
  });

  test('is not given for the repeat of a person’s registration', async () => {
    const headers = { 'idempotency-key': crypto.randomUUID() };
    await nobody.ok('post', '/v1/players', { name: 'Greedy' }, headers);
    expect((await nobody.post('/v1/players', BOT, headers)).body.code).toBe(
      'IDEMPOTENCY_KEY_REUSED',
    );
  });
});

describe('the mark', () => {
  async function duelWithBot(name = 'Greedy') {
    const [ann, bot] = [
      await register(service, 'Ann'),
      await register(service, name, { bot: true }),
    ];
    const made = await ann.create({ ruleset: DUEL, dealer: 0 });
    const table = await ann.act(made, 'invitations', { playerId: bot.id });
    return { ann, bot, table, game: await bot.act(made, 'join') };
  }

  test('is beside the name at a table, in talk, in sentences and in standings', async () => {
    const { ann, bot, table, game } = await duelWithBot();
    expect(table.invited).toMatchObject([{ player: BOT }]);
    expect(game.seats).toMatchObject([{ player: { bot: false } }, { player: BOT, bot: null }]);
    expect((await bot.act(game, 'messages', { text: 'Hello' })).author).toMatchObject(BOT);
    expect((await bot.game(game, '?text=true')).legalMoves[0].text).toMatch(/^\[Bot\] Greedy /);

    const notices = await listen(ann, '/v1/me/stream');
    await until(
      () => bot.move(game),
      (it) => it.game.legalMoves.length === 0,
    );
    await notices.waitFor(({ text }) => text.startsWith('[Bot] Greedy '));
    notices.close();
    const lastText = async (language) =>
      (
        await ann.ok('get', `/v1/games/${game.id}/log?text=true`, undefined, {
          'accept-language': language,
        })
      ).items.at(-1).text;
    expect(await lastText('fr')).toContain('[Robot] Greedy');
    expect(await lastText('ar')).toContain('[روبوت] \u2068Greedy\u2069');

    await ann.act(game, 'resign');
    expect((await ann.read('/v1/standings')).items[0].player).toMatchObject(BOT);
    await ann.ok('put', `/v1/me/blocks/${bot.id}`);
    expect((await ann.read('/v1/me/blocks')).items).toMatchObject([{ player: BOT }]);
  });

  test('is in a picture, however long the name is', async () => {
    const { ann, game } = await duelWithBot('W'.repeat(64));
    expect(String(await ann.read(`/v1/games/${game.id}/board.svg`))).toMatch(/>\[Bot\] W+…</);
  });

  test('goes through a record and its import, and outlasts the account', async () => {
    const { ann, bot, game } = await duelWithBot();
    await bot.act(game, 'resign');
    const record = await ann.read(`/v1/games/${game.id}/export`);
    expect(record.players).toEqual([
      { id: ann.id, name: 'Ann' },
      { id: bot.id, ...BOT },
    ]);
    const { data } = await ann.graphql(
      `{ exportGame(gameId: "${game.id}") { players { bot } json } }`,
    );
    expect(data.exportGame.players).toEqual([{ bot: false }, { bot: true }]);
    expect(JSON.parse(data.exportGame.json)).toEqual(record);
    const copy = await ann.ok('post', '/v1/games/import', record);
    expect(copy.seats).toMatchObject([{ player: { bot: false } }, { player: BOT }]);

    await bot.ok('delete', '/v1/me');
    expect((await ann.game(game)).seats[1].player).toMatchObject({
      name: 'Deleted player',
      bot: true,
    });
    expect((await ann.log(game, '&text=true')).at(-1).text).toMatch(/^\[Bot\] Deleted player /);
  });

  test('is on a tournament’s entrant, even under a name of its own', async () => {
    const cup = await Cup.by(await newBot());
    expect(cup.made.organiser).toMatchObject(BOT);
    expect(await cup.enter(await newBot())).toMatchObject({ name: '[Bot] Greedy', players: [BOT] });
    expect((await cup.enter(await newBot(), { name: 'Ann' })).name).toBe('[Bot] Ann');

    const [pairs, ann] = [await Cup.by(cup.organiser, { ruleset: TOCK }), await register(service)];
    const mixed = await pairs.enter(ann, { name: 'Us', partnerIds: [(await newBot()).id] });
    expect(mixed.name).toBe('[With bot] Us');
  });
});

describe('the queue', () => {
  /** In an application of their own, so that they meet nobody else. */
  async function club() {
    const key = await newApplication(service);
    const people = [await key.player('ann'), await key.player('bo')];
    return [key, await key.player('one', BOT), await key.player('two', BOT), ...people];
  }
  const idsAt = ({ seats }) => seats.map(({ player }) => player.id).sort();
  const idsOf = (...players) => players.map(({ id }) => id).sort();

  test('seats a bot account with a ticket that says so, and with another bot', async () => {
    const [, bot, other, ann, bo] = await club();
    const passedOver = await enqueue(ann);
    expect([passedOver.withBots, (await enqueue(bot)).withBots]).toEqual([false, true]);
    expect(idsAt(await gameOf(other, await enqueue(other)))).toEqual(idsOf(bot, other));

    await enqueue(bot, { rated: true });
    const game = await gameOf(bo, await enqueue(bo, { rated: true, withBots: true }));
    expect([idsAt(game), game.rated]).toEqual([idsOf(bot, bo), true]);
    expect(idsAt(await gameOf(bo, await enqueue(bo, { withBots: true })))).toEqual(idsOf(ann, bo));
  });

  test('refuses a ticket that could never be seated as it asks', async () => {
    const [, bot, , ann] = await club();
    const pair = { ruleset: TOCK, partnerId: bot.id };
    for (const [player, ticket] of [
      [ann, pair],
      [bot, { ruleset: DUEL, withBots: false }],
    ]) {
      const answer = await player.post('/v1/queue', ticket);
      expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', 'withBots']);
    }
    await ann.ok('delete', `/v1/queue/${(await enqueue(ann, { ...pair, withBots: true })).id}`);
  });

  test('is not got round by a substitute', async () => {
    const [, bot, other, ann, bo] = await club();
    const handOver = async (rival) => {
      await enqueue(rival, { withBots: rival === bot });
      const { id, you } = await gameOf(ann, await enqueue(ann, { withBots: true }));
      return ann.send('put', `/v1/games/${id}/seats/${you}`, { playerId: other.id });
    };
    expect(refusal(await handOver(bo))).toBe('403 FORBIDDEN');
    expect((await handOver(bot)).body.invited).toMatchObject([{ player: BOT }]);
  });

  test('bot accounts and people have leaderboards of their own', async () => {
    const [key, bot, , ann] = await club();
    for (let count = 0; count < 10; count++) await beat(key, bot, ann);
    const leaders = async (query) =>
      (await key.read(`/v1/leaderboards/${DUEL_POOL}${query}`)).items;
    const bots = await until(
      () => leaders('?bots=true'),
      (items) => items.length > 0,
    );
    expect(bots).toMatchObject([{ rank: 1, player: { id: bot.id, bot: true } }]);
    expect(await leaders('')).toMatchObject([{ rank: 1, player: { id: ann.id, bot: false } }]);
    const query = `{ leaderboard(pool: "${DUEL_POOL}", bots: true) { nodes { player { id } } } }`;
    expect((await key.graphql(query)).data.leaderboard.nodes).toEqual([{ player: { id: bot.id } }]);

    await operator.ok('patch', `/v1/admin/players/${bot.id}`, { banned: true });
    expect(await leaders('?bots=true')).toEqual([]);
  });
});
