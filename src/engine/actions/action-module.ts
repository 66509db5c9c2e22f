/** What a kind of action must say of itself. Each kind is one file here, and one line in `index.ts`. */
import type { Route } from '../board/board.js';
import type { Field, Marble } from '../moves/field.js';
import type { PlayKind } from '../moves/move.js';
import type { PlayList } from '../moves/play-list.js';
import type { Refusal } from '../moves/refusal.js';
import type { Card, Token } from '../rules/cards.js';
import type { Action, Face, Sequel, WordPlays } from '../rules/faces.js';
import type { Options } from '../rules/options.js';
import type { Rules } from '../rules/rules.js';
import type { Message } from '../words/message.js';

/** A field that an action may have besides its `kind`. Both API specs and the editor follow from it. */
export interface Detail {
  readonly type: 'int' | 'boolean';
  /** It follows "For a move or split:" in the specs. */
  readonly about: string;
  readonly min?: number;
  readonly max?: number;
}

/** An action as someone wrote it. Each method throws a `RulesetError` that names the detail at fault. */
export interface WrittenAction {
  number(detail: string, min: number, max: number, byDefault?: number): number;
  flag(detail: string): boolean;
  refuse(detail: string, why: Message): never;
}

/** Whose turn it is, and the marbles on which the action is to be spent. */
export interface Turn {
  readonly field: Field;
  readonly seat: number;
  readonly movers: readonly Marble[];
}

export interface ActionModule<Own extends Action = Action> {
  readonly kind: Own['kind'];

  // Its schema.

  readonly details?: Readonly<Record<string, Detail>>;
  /** Gives the action in its one spelling, without the details that change nothing. */
  read?(written: WrittenAction): Own;
  /** Left out, only a card may have it. */
  suitsDie?(action: Own): boolean;
  /** Why a face that has the action may not have it, or null. */
  flawOn?(face: Face): Message | null;

  // Its plays. It has `trips`, `addPlays`, `word` or `standsFor`.

  /** For an action that takes one marble along a route. Obstacles and captures are seen to. */
  readonly trips?: {
    readonly kind: PlayKind;
    /** The routes open to a marble when `seat` plays the action, obstacles aside. */
    routes(field: Field, marble: Marble, action: Own, seat: number): readonly Route[];
    /** It moves any seat's marble, and so is never help for a teammate. */
    readonly movesAnyone?: boolean;
    /** It goes to wherever other marbles stand, and not by a count. */
    readonly jumps?: boolean;
  };
  /** For an action that moves several marbles. It is used in place of `trips` to list the plays. */
  addPlays?(list: PlayList, turn: Turn, action: Own): void;
  /** For an action that moves nothing. It can always be played, and is written `10H:<kind>`. */
  readonly word?: {
    readonly kind: keyof WordPlays;
    /** What follows it, in place of its face's `then`. */
    readonly then: Sequel;
    /** The player's deed, such as "plays 10♥ to force a discard". */
    tell(card: Card): Message;
  };
  /** For an action that is a choice of other actions. */
  standsFor?(faces: readonly Face[]): readonly Action[];
  /** Whether one of its plays can be written like another play of the same face. */
  isAmbiguous?(action: Own, options: Options): boolean;

  // Its judging, for a face that has no other kind of action. Null leaves the usual reason.

  /** Why the face takes this marble nowhere. */
  whyNoRoute?(token: Token, marble: Marble): Refusal | null;
  /** Why the face has no play at all. `marble` is the mover that comes nearest to having one. */
  whyIdle?(token: Token, marble: Marble): Refusal | null;

  // Its words.

  /** What it lets a player do, such as "move 4 back". Null if it does nothing at this table. */
  describe(action: Own, rules: Rules): Message | null;
  /** Sentences for the rule book of a game in which a face has it. */
  notes?(rules: Rules): Message[];
}
