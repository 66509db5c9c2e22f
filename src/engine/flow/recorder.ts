import { rulesOf } from '../house/compile.js';
import type { Sequel } from '../rules/faces.js';
import type { Rules } from '../rules/rules.js';
import type { Chance } from './chance.js';
import type { PlayEvent } from './events.js';
import { evolve, type PlayState } from './state.js';

/** A decision in the making: the events so far, and the state that they lead to. */
export class Recorder {
  readonly rules: Rules;
  readonly events: PlayEvent[] = [];

  constructor(
    public state: PlayState,
    readonly chance: Chance,
  ) {
    this.rules = rulesOf(state);
  }

  record(event: PlayEvent): void {
    this.events.push(event);
    this.state = evolve(this.state, event);
  }
}

/** How turns are supplied with cards or dice. */
export interface Flow {
  /** From an empty table to the first decision. */
  open(): void;
  /** From a position that was set up to the first decision. */
  resume(opening: NonNullable<PlayState['opening']>): void;
  /** From the end of a seat's move to the next decision. `sequel` follows from the card that it played. */
  next(seat: number, sequel: Sequel | undefined): void;
}
