/** Missed chances: the move that was played, beside a better one. */
import type { EntryWithGame, LegalMove, Review } from 'marbled/client';
import type { JSX } from 'preact';
import type { Geometry } from '../board/geometry.js';
import { Preview } from '../board/preview.js';
import { api } from '../shell/session.js';
import { percent } from '../text/formats.js';
import { say } from '../words/say.js';
import { isStandIn } from './credit.js';

type Shown = Pick<LegalMove, 'text' | 'parts'>;

export interface Miss {
  /** The entry of the move that was played. */
  readonly version: number;
  readonly seat: number;
  readonly gain: number;
  readonly played: Shown;
  readonly better: Shown;
}

/** A review gives moves in notation. Their sentences and ways are in the game as the seat saw it. */
export function missesOf(
  id: string,
  { betterMoves }: Review,
  watch: string | undefined,
  signal: AbortSignal,
): Promise<Miss[]> {
  return Promise.all(
    betterMoves.map(async (miss) => {
      const query = { at: miss.version - 1, view: String(miss.seat), text: true, watch };
      const { legalMoves } = await api().game(id, query, { signal });
      const shown = (move: string): Shown =>
        legalMoves.find((it) => it.move === move) ?? { text: move, parts: [] };
      return { ...miss, played: shown(miss.played), better: shown(miss.better) };
    }),
  );
}

export function BothMoves({ geometry, miss }: { geometry: Geometry; miss: Miss }): JSX.Element {
  return (
    <>
      <g class="played">
        <Preview geometry={geometry} parts={miss.played.parts} isWhole />
      </g>
      <g class="better">
        <Preview geometry={geometry} parts={miss.better.parts} isWhole />
      </g>
    </>
  );
}

export function MissWords({ miss, entry }: { miss: Miss; entry: EntryWithGame }): JSX.Element {
  // A legal move's sentence names the seat's person. Only the entry's knows who made it.
  const played = isStandIn(entry) ? entry.text : miss.played.text;
  return (
    <span class="miss">
      <span class="played">
        <strong>{say('replay.played')}</strong> {played}
      </span>{' '}
      <span class="better">
        <strong>{say('replay.better', { gain: percent(miss.gain) })}</strong> {miss.better.text}
      </span>
    </span>
  );
}
