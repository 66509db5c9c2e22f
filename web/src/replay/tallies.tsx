import type { EntryWithGame, Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { counted, seatName } from '../text/words.js';
import { isStandIn } from './credit.js';

interface Props {
  readonly game: Game;
  readonly entries: readonly EntryWithGame[];
  readonly review: Review;
}

export function Tallies({ game, entries, review }: Props): JSX.Element {
  const rows = review.seats.flatMap(({ seat, moves, captures, timesCaptured, discards, luck }) => {
    const [name, bot] = [seatName(game, seat), standInAt(seat, entries)];
    const signed = `${luck > 0 ? '+' : ''}${luck.toFixed(1)}`;
    const cells = [captures - bot.captures, timesCaptured, discards - bot.discards, signed];
    const own = { seat, name, cells, note: null };
    if (bot.moves === 0) return [own];
    const note = `A bot made ${bot.moves} of ${name}’s ${counted(moves, 'move')}.`;
    return [
      own,
      { seat, name: `${name}’s bot`, cells: [bot.captures, '', bot.discards, ''], note },
    ];
  });
  return (
    <section class="panel" aria-label="In numbers">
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
          {rows.map(({ seat, name, cells }, row) => (
            <tr key={row}>
              <th scope="row">
                <span class="line">
                  <Badge seat={seat} />
                  <bdi>{name}</bdi>
                </span>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.map(({ seat, note }) => note && <p key={seat}>{note}</p>)}
      <p class="muted">
        Luck is how many turns more a seat’s cards or dice were worth than average ones.
      </p>
    </section>
  );
}

/** The review counts by seat. This is the share of a bot that played for the seat's person. */
function standInAt(
  seat: number,
  entries: readonly EntryWithGame[],
): Record<'moves' | 'captures' | 'discards', number> {
  const moves = entries.filter((entry) => entry.seat === seat && isStandIn(entry));
  const events = moves.flatMap((entry) => entry.events);
  const givenUp = events.flatMap((event) => {
    if (event.type === 'HandFolded' && event.seat === seat) return event.cards;
    return event.type === 'CardDiscarded' && event.seat === seat ? [event.card] : [];
  });
  const captures = events.filter((it) => it.type === 'MarbleCaptured' && it.bySeat === seat);
  return { moves: moves.length, captures: captures.length, discards: givenUp.length };
}
