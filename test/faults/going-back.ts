/** Two instances whose database fails over to a standby that lacks their last moves. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startStandby } from '../../scripts/postgres.js';
import { range } from '../../src/lib/lists.js';
import { defer } from './cleanup.js';
import { untilHealthy } from './faults.js';
import { Instance } from './instance.js';
import { startRelay } from './relay.js';
import { CLI, temporaryPostgres, until } from './rig.js';
import { call, rest, succeed } from './transports.js';

const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };
const LOST_MOVES = 4;

/** Gives how many moves the database lost. No instance is restarted. */
export async function goingBack(plan) {
  let primary = await temporaryPostgres();
  const relay = await startRelay(primary.url);
  defer(() => relay.close());
  const instances = await Promise.all(
    range(2).map(() => new Instance({ DATABASE_URL: relay.url }).start()),
  );
  const [stale, other] = instances;
  const tables = await Promise.all(range(plan.tables).map(() => seat(stale)));
  const onEachTable = (work) => Promise.all(tables.map(work));

  for (let round = 0; round < plan.rewinds; round++) {
    const standby = await startStandby(primary.url);
    defer(() => standby.destroy());
    await standby.stop();
    const streams = tables.slice(0, 1).map((table) => follow(stale, table));
    await onEachTable((table) => play(stale, table, LOST_MOVES, 0));
    const [lostGame] = await Promise.all([
      seat(stale),
      ...streams.map(({ hearsAll }) => hearsAll()),
    ]);

    await primary.stop('immediate');
    await standby.start();
    await standby.promote();
    relay.pointTo((primary = standby).url);
    await untilHealthy(instances);

    // As many other moves take the place of those lost, so each game is at the version that the first instance remembers.
    await onEachTable((table) => play(other, table, LOST_MOVES, -1));
    await onEachTable(async (table, index) => {
      // A read would put the instance right, so half of the games are moved in without one.
      if (index % 2) assert.deepEqual(await gameOn(stale, table), await gameOn(other, table));
      await play(stale, table, LOST_MOVES, 0, other);
    });
    for (const { ending } of streams) assert.equal(await ending, 'STALE_VERSION');
    const { status } = await call(`${stale.url}/v1/games/${lostGame.id}`, {
      token: tables[0].tokens[0],
    });
    assert.equal(status, 404, 'A game that was lost is still shown');
  }

  // It fails if any log breaks the rules.
  await promisify(execFile)(process.execPath, [CLI, 'rebuild'], {
    env: { DATABASE_URL: primary.url },
  });
  assert.deepEqual(
    instances.flatMap(({ complaints }) => complaints),
    [],
  );
  return plan.rewinds * plan.tables * LOST_MOVES;
}

async function seat({ url }: Instance) {
  const register = async () =>
    (await succeed(`${url}/v1/players`, { body: { name: 'Seat' } })).token;
  const tokens = [await register(), await register()];
  const body = { ruleset: DUEL, visibility: 'public' };
  const { id } = await succeed(`${url}/v1/games`, { token: tokens[0], body });
  await succeed(`${url}/v1/games/${id}/join`, { token: tokens[1], body: {} });
  return { id, tokens };
}

/** The game as the seat on turn sees it. */
async function gameOn({ url }: Instance, { id, tokens }) {
  const { position } = await succeed(`${url}/v1/games/${id}`, { token: tokens[0] });
  return succeed(`${url}/v1/games/${id}`, { token: tokens[position.turn] });
}

/** Makes moves on one instance, each the legal move at `place` in the list that `reader` gives. */
async function play(instance: Instance, table, moves: number, place: number, reader = instance) {
  for (let made = 0; made < moves; made++) {
    const { you, legalMoves, version } = await gameOn(reader, table);
    const request = {
      token: table.tokens[you],
      body: { move: legalMoves.at(place).move, version },
    };
    await succeed(`${instance.url}/v1/games/${table.id}/moves`, request);
  }
}

function follow(instance: Instance, table) {
  let heard = 0;
  const from = {
    gameId: table.id,
    token: table.tokens[0],
    after: 0,
    signal: AbortSignal.timeout(90_000),
  };
  const ending = rest.listen(instance.url, from, ({ version }) => (heard = version));
  const hasHeardAll = async () => heard === (await gameOn(instance, table)).version;
  return { ending, hearsAll: () => until('the stream has every move', hasHeardAll) };
}
