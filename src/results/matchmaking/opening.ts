import type { BotLevel } from '../../games/model/bot-levels.js';
import type { NewEntry } from '../../games/model/events.js';
import { create, type PlayerSeat } from '../../games/model/seating.js';
import { settingsOf } from '../../games/model/settings.js';
import type { Waiter } from './parties.js';
import type { Terms } from './terms.js';

const FILLER: BotLevel = 'easy';

type Seats = readonly (Waiter | null)[];

export function playersIn(seats: Seats): PlayerSeat[] {
  return seats.flatMap((it, seat) => (it ? { seat, playerId: it.playerId } : []));
}

/** The first entry of a game among strangers. `isRepeat` if they have had their rated games for the day. */
export function openingOf(terms: Terms, hostId: string, seats: Seats, isRepeat: boolean): NewEntry {
  const { ruleset, rated, ...clock } = terms;
  const players = playersIn(seats);
  const partners = players.flatMap(({ seat, playerId }) => {
    const other = seats.findIndex((it) => it?.partnerId === playerId);
    return other > seat ? [[seat, other]] : [];
  });
  const rating = isRepeat ? ({ whyUnrated: 'repeat' } as const) : { rated };
  return create({
    settings: settingsOf(
      { ruleset, queued: true, hostless: true, partners, ...rating },
      hostId,
      clock,
    ),
    entropy: null,
    maker: null,
    players,
    bots: seats.flatMap((it, seat) => (it ? [] : { seat, level: FILLER })),
    invited: [],
    setup: null,
  });
}
