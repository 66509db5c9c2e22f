/** The limit: each move is one durable row in Postgres, with no service in between. */
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { pack } from '../../src/games/store/packing.js';
import { defer } from '../../test/faults/cleanup.js';
import { emptyDatabase } from '../../test/faults/rig.js';
import { type Script, SEATS } from '../support/scripts.js';
import { Table } from './table.js';

const TABLE = `CREATE TABLE log (game uuid, version int, move text, events json,
  PRIMARY KEY (game, version))`;

const APPEND = {
  name: 'append',
  text: 'INSERT INTO log SELECT * FROM json_populate_recordset(NULL::log, $1)',
};

/** Rows that arrive while a statement is in flight go together in the next, as in the service. */
export async function startBare(postgres) {
  const databaseUrl = await emptyDatabase(postgres);
  const client = new pg.Client(databaseUrl);
  await client.connect();
  defer(() => client.end());
  await client.query(TABLE);

  let rows = [];
  let written: Promise<unknown> = Promise.resolve();
  const write = async () => {
    await new Promise(setImmediate);
    const batch = JSON.stringify(rows);
    rows = [];
    await client.query({ ...APPEND, values: [batch] });
  };
  const append = (row: object) => (rows.push(row) > 1 ? written : (written = written.then(write)));

  const tableOf = async (script: Script) => {
    const game = randomUUID();
    const table = new Table(script, async ({ move, events }, version) => {
      await append({ game, version, move, events: events.map(pack) });
      for (const seat of SEATS) table.hear(seat, move);
    });
    return table;
  };
  return { databaseUrl, tableOf };
}
