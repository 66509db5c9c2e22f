import type { EntryWithGame, Game, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { signedTenths } from '../text/formats.js';
import { seatName } from '../text/names.js';
import { say } from '../words/say.js';
import { isStandIn } from './credit.js';

const COLUMNS = ['seat', 'captures', 'captured', 'discards', 'luck'] as const;

interface Props {
  readonly game: Game;
  readonly entries: readonly EntryWithGame[];
  readonly review: Review;
}

export function Tallies({ game, entries, review }: Props): JSX.Element {
  const rows = review.seats.flatMap(({ seat, moves, captures, timesCaptured, discards, luck }) => {
    const [name, bot] = [seatName(game, seat), standInAt(seat, entries)];

    const cells = [
      captures - bot.captures,
      timesCaptured,
      discards - bot.discards,
      signedTenths(luck),
    ];
    const own = { seat, name, cells, note: null };
    if (bot.moves === 0) return [own];
    const note = say('replay.numbers.byBot', { made: bot.moves, name, count: moves });
    return [
      own,
      {
        seat,
        name: say('text.standIn', { name }),
        cells: [bot.captures, '', bot.discards, ''],
        note,
      },
    ];
  });
  return (
    <section class="panel" aria-label={say('replay.numbers')}>
      <h2>{say('replay.numbers')}</h2>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((it) => (
              <th key={it} scope="col">
                {say(`replay.numbers.${it}`)}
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
      <p class="muted">{say('replay.numbers.aboutLuck')}</p>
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
