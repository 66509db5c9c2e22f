/** How long each round of the largest Swiss takes to pair and to seat, and what a bystander notices. */
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { range } from '../../src/lib/lists.js';
import { defer } from '../../test/faults/cleanup.js';
import { figure, table } from '../../test/faults/markdown.js';
import { json, text } from '../support/http.js';
import { inParallel, median, quantile, type Results, timed } from '../support/measure.js';
import { startMarbled } from '../support/server.js';

const ENTRANTS = 1024;
const ROUNDS = 10;
const WIDTH = 8;
const PAUSE_MS = 10;
const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };

const PROGRESS = `
  SELECT round >= $1 AS "hasBegun", EXISTS (SELECT FROM pairings WHERE round = $1) AS "isPaired"
  FROM tournaments`;

export async function run(postgres): Promise<Results> {
  const { url, databaseUrl } = await startMarbled(postgres);
  const database = new pg.Client(databaseUrl);
  await database.connect();
  defer(() => database.end());

  const register = () => json(`${url}/v1/players`, { body: { name: 'Entrant' } });
  const [{ token }, bystander, ...players] = await inParallel(range(2 + ENTRANTS), WIDTH, register);
  const terms = { name: 'Open', ruleset: DUEL, format: 'swiss', rounds: ROUNDS, turnSeconds: 3600 };
  const { id, invite } = await json(`${url}/v1/tournaments`, { token, body: terms });
  const base = `${url}/v1/tournaments/${id}`;
  const tokens = new Map<string, string>();
  await inParallel(players, WIDTH, async (player) => {
    const entrant = await json(`${base}/entrants`, { token: player.token, body: { invite } });
    tokens.set(entrant.id, player.token);
  });

  const reads = { isPaired: [], hasBegun: [] };
  /** A bystander reads all the while. */
  const waitUntil = (stage: keyof typeof reads, round: number) =>
    timed(async () => {
      while (!(await database.query(PROGRESS, [round])).rows[0][stage]) {
        reads[stage].push(await timed(() => text(`${url}/v1/me`, { token: bystander.token })));
        await sleep(PAUSE_MS);
      }
    });

  const times = { pairing: [], seating: [], whole: [] };
  let trigger = () => text(`${base}/start`, { token, body: {} });
  for (let round = 1; round <= ROUNDS; round++) {
    const triggered = trigger();
    const [pairing, seating] = [
      await waitUntil('isPaired', round),
      await waitUntil('hasBegun', round),
    ];
    await triggered;
    for (const [name, ms] of Object.entries({ pairing, seating, whole: pairing + seating }))
      times[name].push(ms / 1000);
    if (round === ROUNDS) break;

    const { items } = await json(`${base}/rounds?after=${round - 1}`, { token });
    const [last, ...others] = items[0].pairings;
    const resign = ({ gameId, entrants, place }) =>
      text(`${url}/v1/games/${gameId}/resign`, {
        token: tokens.get(entrants[place % 2]),
        body: {},
      });
    await inParallel(others, WIDTH, resign);
    trigger = () => resign(last);
  }

  const slowest = Math.max(...times.whole);
  const row = (label: string, values: number[]) => [
    label,
    figure(median(values), 1),
    figure(Math.max(...values), 1),
  ];
  return {
    headlines: [['A Swiss round of 1,024, paired and seated', `${figure(slowest, 1)} s at most`]],
    tables: [
      table([
        [`${ROUNDS} rounds of a Swiss of 1,024`, 'Median', 'Worst'],
        row('From the last result to the pairing, s', times.pairing),
        row('From the pairing to the 512th game, s', times.seating),
        row('Both, s', times.whole),
        row('A bystander’s read during the pairing, ms', reads.isPaired),
        row('A bystander’s read while games are made, ms', reads.hasBegun),
      ]),
    ],
    figures: { swissRoundSeconds: slowest, swissReadP99: quantile(reads.isPaired, 0.99) },
  };
}
