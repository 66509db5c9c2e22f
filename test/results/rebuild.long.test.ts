import { range } from '../../src/lib/lists.js';
import { until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { seededUniform } from '../support/chance.js';
import { newDatabase, withPostgres } from '../support/databases.js';
import { backupOf, rebuildIn, restoreInto, withOpen } from '../support/operations.js';
import { Service } from '../support/service.js';
import { beat, playersOf, ratingsOf } from './rated.js';

const GAMES = 45;
const RATING_ROW = /^\["(rated_games|rating_changes|ratings)",/;
const linesOf = async (database, pattern = RATING_ROW) =>
  (await backupOf(database))
    .split('\n')
    .filter((line) => pattern.test(line))
    .sort();

/** Every pair meets in turn, and the stronger wins four in five. `npm run bench:league` has real bots. */
async function playLeague(key, players, games) {
  const below = seededUniform(1);
  for (const game of range(games)) {
    const [stronger, weaker] = players.filter((_, index) => index !== game % 3);
    await (below(5) > 0 ? beat(key, stronger, weaker) : beat(key, weaker, stronger));
  }
}

function counted(players, games) {
  const all = () => Promise.all(players.map(async (it) => (await ratingsOf(it))[0]));
  return until(all, (ratings) => ratings.reduce((sum, it) => sum + it?.games, 0) === 2 * games);
}

describe('a league', () => {
  let database, ratings, before;

  beforeAll(async () => {
    const service = await Service.start({ ADMIN_TOKEN });
    const key = await newApplication(service);
    const players = await playersOf(key, 'best', 'middling', 'worst');
    await playLeague(key, players, GAMES);
    ratings = await counted(players, GAMES);
    await players[0].ok('post', '/v1/queue', { ruleset: { game: 'tock' } });
    await service.stop();
    database = service.database;
  });

  test('puts its players in order', () => {
    expect(ratings[0].rating).toBeGreaterThan(ratings[1].rating);
    expect(ratings[1].rating).toBeGreaterThan(ratings[2].rating);
  });

  test('is restored from a backup, with its queue', async () => {
    const [copy, rows] = [await newDatabase(), /^\["(rated_|rating|queue_)/];
    const [backup, lines] = await withOpen(database, async (open) => {
      before = await linesOf(open);
      return [await backupOf(open), await linesOf(open, rows)];
    });
    expect(lines).toHaveLength(3 * GAMES + 3 + 1);
    await withOpen(copy, async (open) => {
      await restoreInto(open, backup);
      expect(await linesOf(open, rows)).toEqual(lines);
    });
  });

  test('is rebuilt exactly, in its recorded order or else in that of its ends', () =>
    withOpen(database, async (open) => {
      const rebuiltAfter = async (damage) => {
        await open.source.query(damage);
        await rebuildIn(open);
        return linesOf(open);
      };
      expect(
        await rebuiltAfter(`
          UPDATE rated_games SET seats = '[]', ended_at = now();
          UPDATE rating_changes SET rating = 0; DELETE FROM rating_changes WHERE place % 2 = 0;
          UPDATE ratings SET pool = 'tock-4-2-cards'`),
      ).toEqual(before);

      const reversed = await rebuiltAfter('UPDATE rated_games SET place = 1000 - place');
      const current = (lines) => lines.filter((line) => line.startsWith('["ratings"'));
      expect(current(reversed)).not.toEqual(current(before));
      expect(await rebuiltAfter('DELETE FROM rated_games')).toEqual(before);
    }));
});

withPostgres('while two instances end games', () => {
  test('rebuilding counts none twice, and leaves what another rebuild gives', async () => {
    const first = await Service.start({ ADMIN_TOKEN });
    const second = await Service.start(first.database);
    const key = await newApplication(first);
    const players = await playersOf(key, 'a', 'b', 'c');
    let isOver = false;
    const leagues = Promise.all(
      [first, second].map((service) =>
        playLeague(
          key,
          players.map((it) => it.on(service)),
          15,
        ),
      ),
    ).finally(() => (isOver = true));
    while (!isOver) await rebuildIn(first.database);
    await leagues;
    await counted(players, 30);
    await Promise.all([first.stop(), second.stop()]);

    const lines = await linesOf(first.database);
    await rebuildIn(first.database);
    expect([await linesOf(first.database), first.faults, second.faults]).toEqual([lines, [], []]);
  });
});
