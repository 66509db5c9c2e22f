import type { Entry, Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { useLoad } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { teamName } from '../text/words.js';

interface Props {
  readonly game: Game;
  readonly entries: readonly Entry[];
  readonly review: Review;
  readonly watch: string | undefined;
  readonly seek: (version: number) => void;
}

interface Moment {
  /** The version that it leads to in the replay. */
  readonly version: number;
  readonly seat: number;
  readonly text: string;
}

export function Moments({ game, entries, review, watch, seek }: Props): JSX.Element {
  const { value, error, reload } = useLoad((signal) => momentsOf(game, entries, review, watch, signal), [review]);
  const list = (title: string, moments: readonly Moment[] | undefined): JSX.Element => (
    <section class="panel">
      <h2>{title}</h2>
      {moments?.length === 0 && <p class="muted">There were none.</p>}
      <ul class="moments">
        {moments?.map(({ version, seat, text }) => (
          <li key={version}>
            <button class="line" onClick={() => seek(version)}>
              <Badge seat={seat} />
              <span>{text}</span>
            </button>
          </li>
        ))}
      </ul>
      <Alert text={error} retry={reload} />
    </section>
  );
  return (
    <>
      {list('Turning points', value?.[0])}
      {list('Missed chances', value?.[1])}
    </>
  );
}

/** A review gives moves in notation. Their sentences are in the game as the seat saw it before. */
function momentsOf(
  game: Game,
  entries: readonly Entry[],
  { turningPoints, betterMoves }: Review,
  watch: string | undefined,
  signal: AbortSignal,
): Promise<[Moment[], Moment[]]> {
  const wordsAt = async (version: number, seat: number): Promise<(move: string) => string> => {
    const query = { at: version - 1, view: String(seat), text: true, watch };
    const { legalMoves } = await api().game(game.id, query, { signal });
    return (move) => legalMoves.find((it) => it.move === move)?.text ?? move;
  };
  const turns = turningPoints.map(({ version, seat, team, swing }) => {
    const text = `${entries[version - 1]?.text} +${percent(swing)} for ${teamName(game, team)}.`;
    return { version, seat, text };
  });
  const misses = betterMoves.map(async ({ version, seat, better, gain }) => {
    const told = await wordsAt(version, seat);
    const text = `${entries[version - 1]?.text} Better by ${percent(gain)}: ${told(better)}`;
    return { version: version - 1, seat, text };
  });
  return Promise.all([turns, Promise.all(misses)]);
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
