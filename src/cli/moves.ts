/** `marbled moves`: every decision in a file of records, as CSV. */
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { documentsIn } from '../client/bulk/documents.js';
import { legalMovesOf, playerName, teamOf } from '../engine/index.js';
import { type GameState, seatAt } from '../games/model/game.js';
import { plainText } from '../histories/pictures/drawing/plain-text.js';
import { type GameRecord, InvalidRecord, readRecord } from '../histories/records/record.js';
import { verifiedSteps } from '../histories/records/verify.js';
import { nth } from '../lib/lists.js';
import { bytesOf } from './lines.js';

const COLUMNS = [
  'game',
  'version',
  'seat',
  'player',
  'hand',
  'choices',
  'move',
  'captures',
  'by',
  'result',
] as const;

type Row = Record<(typeof COLUMNS)[number], string | number>;

/** It holds one game at a time. A record that does not verify is named and left out, and the exit code is 1. */
export async function moves(file: string): Promise<void> {
  if (file === '-' && process.stdin.isTTY) throw new Error('Name a file, or pipe records in.');
  const rows = rowsIn(file, await bytesOf(file));
  const csv = stringify({ header: true, columns: [...COLUMNS], escape_formulas: true });
  await pipeline(rows, csv, process.stdout, { end: false });
}

async function* rowsIn(file: string, bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Row> {
  let isEmpty = true;
  for await (const document of documentsIn(bytes)) {
    isEmpty = false;
    try {
      if ('fault' in document) throw new InvalidRecord(null, 'MALFORMED', document.fault);
      yield* rowsOf(readRecord(document.value));
    } catch (error) {
      if (!(error instanceof InvalidRecord)) throw error;
      console.error(
        `Line ${document.line} is left out (${error.reason}). ${plainText(error.message)}`,
      );
      process.exitCode = 1;
    }
  }
  if (isEmpty) throw new Error(`${file === '-' ? 'The input' : file} holds no record.`);
}

function rowsOf(record: GameRecord): Row[] {
  const rows: Row[] = [];
  const winner = record.result?.winner ?? null;
  let before: GameState | null = null;
  for (const { entry, state } of verifiedSteps(record)) {
    const { version, seat, move, by, events } = entry;
    if (before && seat !== null && move !== null) {
      const { play } = before;
      const { playerId, bot } = seatAt(before, seat);
      const player = record.players.find(({ id }) => id === playerId);
      rows.push({
        ...{ game: record.id, version, seat, move, by },
        player: plainText(player ? playerName(player) : `${bot} bot`),
        hand: [
          ...nth(play.hands, seat),
          ...(play.bonus ? [play.bonus] : []),
          ...play.dice.map((die) => `d${die}`),
        ].join(' '),
        choices: legalMovesOf(play, seat).length,
        captures: events.filter(({ type }) => type === 'MarbleCaptured').length,
        result: winner === null ? 'none' : winner === teamOf(play.ruleset, seat) ? 'won' : 'lost',
      });
    }
    before = state;
  }
  return rows;
}
