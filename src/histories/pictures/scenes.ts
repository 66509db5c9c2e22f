import { type Viewer, eventFor, viewFor } from '../../engine/index.js';
import { type Entry, isPlayEvent } from '../../games/model/events.js';
import type { GameState } from '../../games/model/game.js';
import type { Scene } from './drawing/index.js';

/** What to draw for a state. `lastMove` is the latest entry up to it that made a move. */
export function sceneOf(
  state: GameState,
  lastMove: Entry | undefined,
  viewer: Viewer,
  nameOf: (playerId: string) => string,
): Scene {
  return {
    view: viewFor(state.play, viewer),
    lastEvents: (lastMove?.events ?? [])
      .filter(isPlayEvent)
      .map((event) => eventFor(event, viewer)),
    names: state.seats.map(({ playerId, bot }, seat) =>
      playerId ? nameOf(playerId) : bot ? `Bot ${seat} (${bot})` : 'Open seat',
    ),
  };
}
