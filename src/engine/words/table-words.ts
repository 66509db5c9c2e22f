/** Messages for the service's events about who sits at a table. */
import { isMessageKey } from './english.js';
import { type Message, message } from './message.js';
import type { SeatNames } from './seat-names.js';

/** Any event of a log. The service declares those about the table; these are the fields that are told. */
export interface ToldEvent {
  readonly type: string;
  readonly seat?: number | null;
  readonly playerId?: string;
  readonly hostId?: string;
  readonly heldSeat?: number | null;
  readonly level?: string;
  readonly cause?: string;
  readonly seconds?: number;
  readonly autoPlay?: boolean;
  readonly formerId?: string | null;
  readonly winner?: number | null;
  readonly reason?: string;
  readonly correctorId?: string | null;
  readonly annulment?: boolean;
}

export const UNTOLD_EVENTS: readonly string[] = ['ClockStarted', 'ClockStopped'];

/**
 * The catalogue's `table.<type>`, in which `name` is the event's player, or else its seat's.
 * An event of a later service gets a headline: `NoteAdded` reads "Note added."
 */
export function tableMessage(event: ToldEvent, names: SeatNames): Message | null {
  const { type, seat = null, heldSeat = null, level = null, cause = null } = event;
  const { seconds = 0, autoPlay = false } = event;
  if (UNTOLD_EVENTS.includes(type)) return null;
  if (type === 'ResultCorrected') return correctionMessage(event, names);
  const id = event.playerId ?? event.hostId;
  const name = id === undefined && seat !== null ? names.seat(seat) : names.person(id);
  if (type === 'PlayerSubstituted' && event.formerId)
    return message('told.substitutes', { name, former: names.person(event.formerId) });
  const key = `table.${type}`;
  if (isMessageKey(key))
    return { key, params: { name, seat, heldSeat, level, cause, seconds, autoPlay } };
  const headline = type.replace(/(?!^)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return message('told.unknownEvent', { headline });
}

function correctionMessage(event: ToldEvent, names: SeatNames): Message {
  const { winner = null, reason = '', correctorId, annulment } = event;
  if (annulment) return message('told.annulled');
  const by = correctorId ? 'host' : 'operator';
  return winner === null
    ? message('told.voided', { by, reason })
    : message('table.ResultCorrected', { by, reason, names: names.team(winner).names });
}
