import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LocalGame } from '../../src/local/index.js';
import { DUEL } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { marbled } from '../support/processes.js';

const HEAD = 'game,version,seat,player,hand,choices,move,captures,by,result';

/** Seat 0 captures with its first move, and wins when seat 1 resigns. */
function shortGame(name) {
  const marbles = [
    ['t3', 'b0', 'b0', 'b0'],
    ['t8', 'b1', 'b1', 'b1'],
  ];
  const game = LocalGame.create({
    ruleset: DUEL,
    players: [name, 'Bo'].map((it, seat) => ({ seat, name: it })),
    setup: { marbles, turn: 0, hands: [['5H', '2C'], ['9C']] },
  });
  game.move('5H:t3-t8');
  game.move('9C:discard');
  game.resign(1);
  return game.record();
}

test('each decision is a row, users’ text stays text, and a record that does not verify is named and left out', async () => {
  const records = ['=HYPERLINK("a","b")', 'Two\nlines \x1b[2J', 'Spoilt'].map(shortGame);
  records[2].entries[1].move = '2C:t3-t5';
  const input = records.map((it) => JSON.stringify(it)).join('\r\n');
  const { code, stdout, stderr } = await marbled(['moves', '-'], {}, `\uFEFF${input}`);
  const [formula, escapes] = records.map(({ id }) => id);
  expect(stdout.split('\n')).toEqual([
    HEAD,
    `${formula},2,0,"'=HYPERLINK(""a"",""b"")",5H 2C,2,5H:t3-t8,1,player,won`,
    `${formula},3,1,Bo,9C,1,9C:discard,0,player,lost`,
    expect.stringMatching(new RegExp(`^${escapes},2,0,Two\\P{Cc}+,5H 2C,`, 'u')),
    `${escapes},3,1,Bo,9C,1,9C:discard,0,player,lost`,
    '',
  ]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^Line 3 is left out \(EVENTS_DIFFER\)/),
  ]);
});

test('the arena writes its games, which verify and agree with its score', async () => {
  const [file, bot] = ['games.ndjson', 'first.mjs'].map((name) => join(scratchFolder(), name));
  writeFileSync(bot, 'export default (view, moves) => moves[0];');
  const flags = ['--ruleset', 'marbles-2-2-cards', '--games', '4', '--records', file, '--json'];
  const { wins } = JSON.parse(
    (await marbled(['arena', bot, '--against', 'random', ...flags])).stdout,
  );
  expect(readFileSync(file, 'utf8').trim().split('\n')).toHaveLength(4);

  const { code, stdout } = await marbled(['moves', file]);
  const rows = stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  expect([code, new Set(rows.map((row) => `${row[3]} by ${row.at(-2)}`))]).toEqual([
    0,
    new Set(['first.mjs by player', 'random bot by bot']),
  ]);
  const won = rows.filter((row) => row[3] === 'first.mjs' && row.at(-1) === 'won');
  expect(new Set(won.map(([game]) => game)).size).toBe(wins);
});
