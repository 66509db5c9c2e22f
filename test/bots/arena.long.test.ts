import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wilsonInterval } from '../../src/cli/arena-figures.js';
import { marbled } from '../support/processes.js';

const folder = mkdtempSync(join(process.env.TEST_SCRATCH, 'arena-'));
const arena = (bot, ...flags) => marbled(['arena', bot, '--against', 'random', ...flags]);

function moduleOf(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

test('the interval is Wilson’s', () => {
  expect(wilsonInterval(298, 400).map((share) => share.toFixed(3))).toEqual(['0.700', '0.785']);
});

test('the example bot beats random, with progress apart from the result', async () => {
  const { stdout, stderr } = await arena('examples/arena-bot.js', '--games', '20', '--json');
  expect(JSON.parse(stdout).interval[0]).toBeGreaterThan(0.5);
  expect(stderr).toContain('Played 20 of 20');
});

test('an async CommonJS bot sees one hand, and cannot change the game', async () => {
  const vandal = `exports.chooseMove = async (view, moves) => {
    if (view.hands.filter(Boolean).length !== 1) throw new Error('It sees too much');
    console.log('thinking');
    view.marbles.forEach((own) => own.fill('t1'));
    moves[0].parts.length = 0;
    return moves[0].move.toLowerCase();
  };`;
  const [changed, plain] = await Promise.all(
    [
      moduleOf('vandal.cjs', vandal),
      moduleOf('first.mjs', 'export default (_, [move]) => move;'),
    ].map((bot) => arena(bot, '--preset', 'dog', '--games', '2', '--json')),
  );
  const { wins, losses } = JSON.parse(plain.stdout);
  expect(JSON.parse(changed.stdout)).toMatchObject({ wins, losses, stalemates: 0 });
});

test.each([
  ['illegal.mjs', 'export default () => "pass";', "played 'pass', but the legal moves are"],
  ['throws.mjs', 'export default () => { throw new Error("oops"); };', 'threw Error: oops'],
  ['silent.mjs', 'export default () => new Promise(() => {});', 'gave no answer in 1 s'],
  ['empty.mjs', 'export const other = 1;', 'must export a function'],
])('%s is stopped with a reason', async (name, code, reason) => {
  const outcome = await arena(moduleOf(name, code), '--timeout', '1');
  expect(outcome).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(reason) });
});

test('house rules that cannot work are refused by name', async () => {
  const { code, stderr } = await arena('easy', '--house', '{"holesPerSide": 3}');
  expect([code, stderr]).toEqual([1, expect.stringContaining('house.holesPerSide')]);
});
