import { checkDeal } from '../../src/client/index.js';
import { findRuleset } from '../../src/engine/index.js';
import { botGame } from '../support/api.js';
import { seededUniform } from '../support/chance.js';
import { randomRuleset } from '../support/random-rulesets.js';
import { useService } from '../support/service.js';

const service = useService();

const RANDOM = Array.from({ length: 600 }, (_, seed) =>
  findRuleset(randomRuleset(seededUniform(seed))),
).filter((ruleset) => ruleset?.house && ruleset.seats <= 4);
const FEATURES = [
  '"stars":true',
  '"passLimit":"one"',
  '"passLimit":"no-pair"',
  '-red"',
  'force-discard',
  'ignoresBlockers',
  'passesHome',
];

test.each([
  ['jackaroo', { game: 'tock', seats: 6, teams: 2, preset: 'jackaroo' }],
  ['aggravation', { game: 'marbles', seats: 6, teams: 3, preset: 'aggravation' }],
  ...FEATURES.map((it) => [
    `random rules with ${it}`,
    RANDOM.find((ruleset) => JSON.stringify(ruleset).includes(it)),
  ]),
])('a seeded game of %s ends, verifies and imports', async (name, ruleset) => {
  expect(ruleset).toBeDefined();
  const { host, game } = await botGame(service, { ruleset, seed: name });
  expect(['home', 'stalemate']).toContain(game.result.reason);
  const record = await host.read(`/v1/games/${game.id}/export`);
  expect((await checkDeal(record)).verdict).toBe('self-consistent');
  const copy = await host.ok('post', '/v1/games/import', record);
  expect([copy.rulesId, copy.position.marbles]).toEqual([game.rulesId, game.position.marbles]);
});

test.each([
  ['tock', 'jackaroo'],
  ['marbles', 'aggravation'],
])('a game of %s as %s is reviewed', async (name, preset) => {
  const bots = [0, 1, 2, 3].map((seat) => ({ seat, level: seat === 0 ? 'random' : 'easy' }));
  const { host, game } = await botGame(service, {
    ruleset: { game: name, seats: 4, preset },
    bots,
    seed: preset,
  });
  const { seats, betterMoves } = await host.read(`/v1/games/${game.id}/review`);
  expect(seats.every(({ luck, moves }) => Number.isFinite(luck) && moves > 0)).toBe(true);
  expect(betterMoves.length).toBeGreaterThan(0);
  for (const { version, seat, better } of betterMoves) {
    const { legalMoves } = await host.game(game, `?at=${version - 1}&view=${seat}`);
    expect(legalMoves.map(({ move }) => move)).toContain(better);
  }
});
