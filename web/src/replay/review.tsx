import type { Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { plainly, seatName, teamName, tokenSign } from '../text/words.js';

interface Props {
  readonly game: Game;
  readonly review: Review;
  readonly seek: (version: number) => void;
}

export function Moments({
  game,
  review: { turningPoints, betterMoves },
  seek,
}: Props): JSX.Element {
  const list = (
    title: string,
    moments: readonly { version: number; seat: number; text: string }[],
  ): JSX.Element => (
    <section class="panel">
      <h2>{title}</h2>
      {moments.length === 0 && <p class="muted">There were none.</p>}
      <ul class="moments">
        {moments.map(({ version, seat, text }) => (
          <li key={version}>
            <button class="line" onClick={() => seek(version)}>
              <Badge seat={seat} />
              <span>{text}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
  return (
    <>
      {list(
        'Turning points',
        turningPoints.map(({ version, seat, move, team, swing }) => ({
          version,
          seat,
          text: `${seatName(game, seat)} played ${spelled(move)}: +${percent(swing)} for ${teamName(game, team)}.`,
        })),
      )}
      {list(
        'Missed chances',
        betterMoves.map(({ version, seat, played, better, gain }) => ({
          version: version - 1,
          seat,
          text: `${seatName(game, seat)} played ${spelled(played)}. ${spelled(better)} was ${percent(gain)} better.`,
        })),
      )}
    </>
  );
}

export function Tallies({ game, review }: Omit<Props, 'seek'>): JSX.Element {
  return (
    <section class="panel">
      <h2>In numbers</h2>
      <table>
        <thead>
          <tr>
            {['Seat', 'Captures', 'Captured', 'Discards', 'Luck'].map((it) => (
              <th key={it} scope="col">
                {it}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.seats.map(({ seat, captures, timesCaptured, discards, luck }) => (
            <tr key={seat}>
              <th scope="row">
                <span class="line">
                  <Badge seat={seat} />
                  <bdi>{seatName(game, seat)}</bdi>
                </span>
              </th>
              <td>{captures}</td>
              <td>{timesCaptured}</td>
              <td>{discards}</td>
              <td>
                {luck > 0 && '+'}
                {luck.toFixed(1)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Luck is how many turns more a seat’s cards or dice were worth than average ones.
      </p>
    </section>
  );
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function spelled(move: string): string {
  const [token = '', action] = move.split(':');
  if (!action) return token;
  return `${tokenSign(token)} (${plainly(action).replaceAll('-', ' to ').replaceAll('=', ' for ').replaceAll(',', ', ')})`;
}
