/** Whether requests stay quick while strong bots keep their thread busy. */
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { figure, table } from '../../test/faults/markdown.js';
import { metric, text } from '../support/http.js';
import { median, quantile, type Results, timed } from '../support/measure.js';
import { longGames, SEATS } from '../support/scripts.js';
import { startMarbled } from '../support/server.js';
import { marbledTable, rest, seatGame } from '../tables/marbled.js';

const BOT_GAMES = 16;
const WARM_UPS = 1000;
const SAMPLES = 1000;
const PAUSE_MS = 5;

export async function run(postgres): Promise<Results> {
  const { url } = await startMarbled(postgres);
  const scripts = longGames(4, (WARM_UPS + 2 * SAMPLES) / 4);
  const tables = await Promise.all(scripts.map((script) => marbledTable(url, rest, script)));
  const botMoves = () => metric(url, 'marbled_entries_total{by="bot"}');

  const sample = async (count: number) => {
    const [moves, reads] = [[], []];
    const [began, before] = [performance.now(), await botMoves()];
    for (const index of range(count)) {
      const game = tables[index % tables.length];
      const token = game.tokens[0];
      moves.push(await game.move());
      reads.push(await timed(() => text(`${url}/v1/games/${game.gameId}`, { token })));
      await sleep(PAUSE_MS);
    }
    const botRate = (1000 * ((await botMoves()) - before)) / (performance.now() - began);
    return { moves, reads, botRate };
  };

  await sample(WARM_UPS);
  const idle = await sample(SAMPLES);
  const bots = SEATS.map((seat) => ({ seat, level: 'strong' }));
  for (const game of range(BOT_GAMES)) {
    await seatGame(url, [tables[0].tokens[0]], { seat: null, bots, seed: `bots ${game}` });
  }
  const busy = await sample(SAMPLES);
  if (busy.botRate === 0) throw new Error('No bot moved');

  const row = (label: string, of) => [label, figure(of(idle), 1), figure(of(busy), 1)];
  return {
    headlines: [],
    tables: [
      table([
        ['Strong bots', 'Idle', 'Thinking'],
        row('Their moves a second', ({ botRate }) => botRate),
        row('A person’s move, p50, ms', ({ moves }) => median(moves)),
        row('A person’s move, p99, ms', ({ moves }) => quantile(moves, 0.99)),
        row('A read, p50, ms', ({ reads }) => median(reads)),
        row('A read, p99, ms', ({ reads }) => quantile(reads, 0.99)),
      ]),
    ],
    figures: { thinkingRatio: median(busy.moves) / median(idle.moves) },
  };
}
