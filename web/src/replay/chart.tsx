import type { Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { lookOf } from '../pieces/seat-looks.js';
import { percent } from '../text/formats.js';
import { teamName } from '../text/names.js';
import { say } from '../words/say.js';

const [WIDTH, HEIGHT] = [1000, 100];
const DASHES = ['none', '7 4', '2 3', '12 3 2 3', '14 6', '4 7'];

interface Props {
  /** The game at the version that is shown. */
  readonly game: Game;
  readonly last: number;
  readonly review: Review;
  readonly seek: (version: number) => void;
  /** Also brings the board into sight. */
  readonly show: (version: number) => void;
}

/** Each team's chance of winning, move by move. A team is drawn in the look of its first seat. */
export function Chart({ game, last, review, seek, show }: Props): JSX.Element {
  const [{ standings, turningPoints }, { version }] = [review, game];
  const first = standings[0]?.version ?? 0;
  const span = Math.max(1, last - first);
  const xOf = (at: number): number => (Math.max(0, at - first) / span) * WIDTH;
  const chancesAt = (at: number): number[] =>
    (standings.findLast((it) => it.version <= at) ?? standings[0])?.teams ?? [];
  const now = chancesAt(version);
  const stroke = (team: number): Record<string, string | undefined> => ({
    stroke: lookOf(team).fill,
    'stroke-dasharray': DASHES[team],
  });
  return (
    <figure class="chart">
      <div class="plot">
        <div class="scale" aria-hidden="true">
          {[1, 0.5, 0].map((it) => (
            <span key={it}>{percent(it)}</span>
          ))}
        </div>
        <div class="lines">
          <svg
            viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={say('replay.chart')}
            onClick={({ clientX, currentTarget }) => {
              const { left, width } = currentTarget.getBoundingClientRect();
              seek(Math.round(first + ((clientX - left) / width) * span));
            }}
          >
            <path class="grid" d={[0, 25, 50, 75, 100].map((y) => `M0 ${y}H${WIDTH}`).join('')} />
            {now.map((_, team) => (
              <polyline
                key={team}
                {...stroke(team)}
                points={standings
                  .map((it) => `${xOf(it.version)},${(1 - (it.teams[team] ?? 0)) * HEIGHT}`)
                  .join(' ')}
              />
            ))}
            <path class="cursor" d={`M${xOf(version)} 0V${HEIGHT}`} />
          </svg>
          {turningPoints.map(({ version: at, team }, index) => (
            <button
              key={at}
              class="mark"
              style={{
                left: `${(100 * xOf(at)) / WIDTH}%`,
                bottom: `${100 * (chancesAt(at)[team] ?? 0)}%`,
              }}
              aria-label={say('replay.turningPoint', { number: index + 1 })}
              onClick={() => show(at)}
            >
              {index + 1}
            </button>
          ))}
        </div>
      </div>
      <figcaption>
        {now.map((chance, team) => (
          <span key={team}>
            <svg class="key" viewBox="0 0 32 6" aria-hidden="true">
              <path d="M0 3H32" {...stroke(team)} />
            </svg>
            <Badge seat={team} /> <bdi>{teamName(game, team)}</bdi>{' '}
            <strong>{percent(chance)}</strong>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
