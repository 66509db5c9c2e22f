import type { Entry, Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { counted, seatName } from '../text/words.js';

interface Props {
  readonly game: Game;
  readonly entries: readonly Entry[];
  readonly review: Review;
}

export function Tallies({ game, entries, review }: Props): JSX.Element {
  const standIns = game.seats.flatMap(({ seat, player }) => {
    const moves = entries.filter((entry) => entry.seat === seat && entry.move !== null);
    const byBot = moves.filter(({ by }) => by === 'bot' || by === 'timeout').length;
    return player && byBot > 0
      ? `A bot made ${byBot} of ${seatName(game, seat)}’s ${counted(moves.length, 'move')}.`
      : [];
  });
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
      {standIns.length > 0 && <p>{standIns.join(' ')}</p>}
      <p class="muted">
        Luck is how many turns more a seat’s cards or dice were worth than average ones.
      </p>
    </section>
  );
}
