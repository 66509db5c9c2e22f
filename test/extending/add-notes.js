// Preloaded into a service, this does all that adding an event and a field takes.
import {
  field,
  forEveryone,
  forItsSeat,
  forNobody,
} from '../../dist/src/engine/flow/event-declaration.js';
import { SEAT } from '../../dist/src/engine/flow/events.js';
import { EntryBuilder } from '../../dist/src/games/model/entry-builder.js';
import { EVENTS } from '../../dist/src/games/model/events.js';
import { TRANSITIONS } from '../../dist/src/games/model/transitions.js';

// The event's declaration, and its fold.
EVENTS.NoteTaken = {
  about: 'The seat wrote something down.',
  fields: { seat: forEveryone(SEAT), note: forItsSeat(field('string', 'What it wrote.')) },
};
TRANSITIONS.NoteTaken = {
  canHappen: (game) => game.status === 'playing',
  apply: (game, { note }) => ({ ...game, note }),
};

// A field that an event did not have at first.
EVENTS.GameStarted.fields.motto = forNobody(
  field('string', 'What the table swore.', { formerly: 'SECRET motto' }),
);

// Something must decide on the event. Here, asking for a pause does.
const { record } = EntryBuilder.prototype;
EntryBuilder.prototype.record = function (...events) {
  const [{ type, seat } = {}] = events;
  const notes = type === 'PauseRequested' ? [{ type: 'NoteTaken', seat, note: 'SECRET note' }] : [];
  return record.call(this, ...events, ...notes);
};
