import type { Actor, GameEvent, NewEntry } from './events.js';
import { applied } from './evolve.js';
import type { GameState } from './game.js';

/** An entry in the making: its events so far, and the game that they lead to. */
export class EntryBuilder {
  readonly events: GameEvent[] = [];

  constructor(public game: GameState) {}

  record(...events: readonly GameEvent[]): this {
    for (const event of events) {
      this.events.push(event);
      // No decision depends on the time of the entry that it is part of.
      this.game = applied(this.game, event, 0);
    }
    return this;
  }

  /** The entry, or null if nothing happened. */
  by(by: Actor, seat: number | null, move: string | null = null): NewEntry | null {
    return this.events.length > 0 ? { seat, move, by, events: this.events } : null;
  }
}
