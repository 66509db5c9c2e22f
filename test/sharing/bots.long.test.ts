import { botsAt, DUEL, playOn, register, TOCK, until } from '../support/api.js';
import { recorded } from '../support/recorded.js';
import { useService } from '../support/service.js';

const times = (count, make) => Promise.all(Array.from({ length: count }, make));
const AGAINST_BOT = { ruleset: DUEL, dealer: 1, bots: botsAt([1]) };

const service = useService();
let heavy, ordinary;

beforeEach(async () => {
  [heavy, ordinary] = [await register(service), await register(service)];
});

function amongBots(level) {
  return { ruleset: TOCK, seat: null, bots: botsAt([0, 1, 2, 3], level) };
}

test('one player’s reviews take turns with another’s, and only their own are refused', async () => {
  const endedBy = async (player) => player.act(await player.create(AGAINST_BOT), 'resign');
  const [short, ...own] = [await endedBy(ordinary), ...(await times(20, () => endedBy(heavy)))];
  const long = await heavy.ok('post', '/v1/games/import', recorded('marbles-2-2-cards'));
  const answered = [];
  const ask = async (player, { id }, name) =>
    answered.push(`${name} ${(await player.get(`/v1/games/${id}/review`)).status}`);

  const asked = [ask(heavy, long, 'heavy')];
  await heavy.read('/v1/me');
  asked.push(...own.map((game) => ask(heavy, game, 'heavy')));
  await until(() => answered.includes('heavy 503'));
  await Promise.all([...asked, ask(ordinary, short, 'ordinary')]);
  const computed = answered.filter((it) => it.endsWith('200'));
  expect(computed.slice(0, 4)).toContain('ordinary 200');
});

test('one player’s games against strong bots leave hints, and a bot’s turn, for another', async () => {
  // Forks from the middle of a game, where a bot has something to think about.
  const { id } = await heavy.ok('post', '/v1/games/import', recorded('tock-4-2-cards'));
  const { position } = await heavy.game({ id }, '?at=40');
  const seat = (position.turn + 3) % 4;
  const bots = botsAt(
    [0, 1, 2, 3].filter((it) => it !== seat),
    'strong',
  );
  await times(120, () => heavy.act({ id }, 'fork', { at: 40, seat, bots }));

  const game = await ordinary.create({ ...AGAINST_BOT, bots: botsAt([1], 'strong'), hints: true });
  expect((await ordinary.get(`/v1/games/${game.id}/hint`)).status).toBe(200);
  await playOn({ game, players: [ordinary] }, 3);
  const { items } = await heavy.read('/v1/me/games?turn=theirs&limit=200');
  expect(items.length).toBeGreaterThan(60);
});

// This comes last, since it leaves its bots playing.
test('another table’s deadline, and another host’s bots, do not wait for 280 games to end', async () => {
  await times(280, () => heavy.create(amongBots('easy')));
  const timed = await ordinary.create({ ...AGAINST_BOT, turnSeconds: 1, onTimeout: 'resign' });
  const watched = await ordinary.create(amongBots('easy'));
  await until(
    () => ordinary.game(timed),
    ({ result }) => result,
  );
  await until(
    () => ordinary.game(watched),
    ({ version }) => version > 100,
  );
  expect((await heavy.read('/v1/me/games?status=finished')).items).toEqual([]);
});
