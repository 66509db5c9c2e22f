import { eventFor, type Narrator, type Viewer, viewFor } from '../../engine/index.js';
import { type Entry, isPlayEvent, moveSeenBy, seenBy } from '../../games/model/events.js';
import type { GameState } from '../../games/model/game.js';
import { narratorAt } from '../../games/model/narration.js';
import type { RecordedPlayer } from '../../games/model/record.js';
import { ENGLISH, message, type Words } from '../../platform/words/message.js';
import { plainText } from './drawing/plain-text.js';
import type { Scene } from './drawing/scene.js';

/** Names are made plain before the narrator has them, so that two which then look alike are told apart. */
export function plainNarrator(
  state: GameState,
  people: readonly RecordedPlayer[],
  words: Words = ENGLISH,
): Narrator {
  const unnamed = (id: string): string => {
    const seat = state.seats.findIndex(({ playerId }) => playerId === id);
    return words.say(seat < 0 ? message('name.stranger') : message('name.seat', { seat }));
  };
  return narratorAt(
    state,
    people.map((it) => ({ ...it, name: plainText(it.name).trim() || unnamed(it.id) })),
    words,
  );
}

/** What to draw for a state. `lastMove` is the latest entry up to it that made a move. */
export function sceneOf(
  state: GameState,
  lastMove: Entry | undefined,
  viewer: Viewer,
  narrator: Narrator,
  words: Words = ENGLISH,
): Scene {
  return {
    words,
    view: viewFor(state.play, viewer),
    names: state.seats.map(({ playerId, bot }, seat) =>
      playerId || bot ? narrator.nameOf(seat) : words.say(message('picture.openSeat')),
    ),
    lastMove:
      lastMove && lastMove.seat !== null
        ? {
            seat: lastMove.seat,
            events: lastMove.events.filter(isPlayEvent).map((event) => eventFor(event, viewer)),
            text: toldTo(viewer, lastMove, narrator),
          }
        : null,
  };
}

/** An entry in words, which tell no more than the viewer may see. */
export function toldTo(viewer: Viewer, entry: Entry, narrator: Narrator): string {
  const events = entry.events.map((event) => seenBy(viewer, event));
  return narrator.entry({ ...entry, move: moveSeenBy(viewer, entry), events });
}
