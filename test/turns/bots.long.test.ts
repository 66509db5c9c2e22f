import { rulesetKey, RULESETS } from '../../src/engine/index.js';
import { botGame, botsAt, DUEL, playOn, register, seatTable, sensible } from '../support/api.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useService();

// Games that run side by side share their commits.
describe('one person and bots', () => {
  test.concurrent.each(RULESETS.map((ruleset) => [rulesetKey(ruleset), ruleset]))(
    'finish a game of %s',
    async (seed, ruleset) => {
      const player = await register(service);
      const notices = await listen(player, '/v1/me/stream');
      const others = [...Array(ruleset.seats).keys()].slice(1);
      let game = await player.create({ ruleset, seed, bots: botsAt(others) });
      while (!game.result) {
        if (game.legalMoves.length > 0) {
          const move = { move: sensible(game.legalMoves).move, version: game.version };
          game = (await player.act(game, 'moves', move)).game;
        } else {
          await notices.waitFor(({ version }) => version > game.version);
          game = await player.game(game);
        }
      }
      notices.close();
      const winners = game.position.marbles.filter(
        (_, seat) => seat % ruleset.teams === game.result.winner,
      );
      expect([game.status, game.result.reason]).toEqual(['finished', 'home']);
      expect(winners.flat().filter((hole) => !hole.startsWith('h'))).toEqual([]);
    },
    180_000,
  );
});

test('bots of every level move through the log like people, and repeat themselves in a seeded game', async () => {
  const input = {
    ruleset: { game: 'marbles', seats: 3 },
    seed: 'levels',
    bots: ['random', 'easy', 'strong'].map((level, seat) => ({ seat, level })),
  };
  const logs = [];
  for (const { host, game } of await Promise.all([
    botGame(service, input),
    botGame(service, input),
  ])) {
    logs.push((await host.log(game)).slice(1).map(({ seat, by, move }) => `${by} ${seat} ${move}`));
  }
  expect(logs[0]).toEqual(logs[1]);
  expect(new Set(logs[0].map((line) => line.slice(0, 5)))).toEqual(
    new Set(['bot 0', 'bot 1', 'bot 2']),
  );
});

test('a person’s opponent does not wait behind all the games among bots alone', async () => {
  const host = await register(service);
  const crowd = await Promise.all(
    Array.from({ length: 60 }, () =>
      host.create({ ruleset: DUEL, seat: null, seed: 'crowd', bots: botsAt([0, 1], 'strong') }),
    ),
  );
  const table = await seatTable(service, {
    ruleset: DUEL,
    seed: 'attended',
    bots: botsAt([1], 'strong'),
  });
  const versionOf = async (game) => (await host.game(game)).version;
  const before = await versionOf(crowd[0]);
  await playOn(table, 30);
  // In one queue, each of the crowd's games would move once for every move of this one's bot.
  expect((await versionOf(crowd[0])) - before).toBeLessThan(25);
});
