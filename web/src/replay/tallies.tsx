import type { Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { seatName } from '../text/words.js';

interface Props {
  readonly game: Game;
  readonly review: Review;
}

export function Tallies({ game, review }: Props): JSX.Element {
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
