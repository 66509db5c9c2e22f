/** What a position calls for explaining. The rules are all in the book's words. */
import type { Game, LegalMove, RuleBook } from 'marbled/client';
import { kindOfHole } from '../board/holes.js';
import { capitalised } from '../text/joining.js';
import { type Key, say, sayIfKnown } from '../words/say.js';
import { faceOf } from './powers.js';

export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** Whether the board is to name its parts meanwhile. */
  readonly showsLegend?: boolean;
}

const leadsTo = (moves: readonly LegalMove[], kind: string): boolean =>
  moves.some(({ parts }) => parts.some(({ to }) => kindOfHole(to) === kind));

type SectionKey = Key & `section.${string}`;

/** By the key of a section's title: whether it has come up. One that is not here is left to the book. */
const OCCASIONS: Partial<Record<SectionKey, (game: Game) => boolean>> = {
  'section.aim': () => true,
  'section.deal': ({ phase }) => phase === 'exchange',
  'section.turn': ({ legalMoves }) => legalMoves.some(({ kind }) => kind === 'split'),
  'section.meeting': ({ legalMoves }) =>
    legalMoves.some(({ parts }) =>
      parts.some((part) => part.captures.length > 0 || part.promotion),
    ),
  'section.centre': ({ legalMoves }) => leadsTo(legalMoves, 'centre'),
  'section.home': ({ legalMoves }) => leadsTo(legalMoves, 'home'),
  'section.stuck': ({ legalMoves }) =>
    legalMoves.some(({ kind }) => kind === 'discard' || kind === 'fold' || kind === 'pass'),
};

export function lessonsFor(game: Game, book: RuleBook): Lesson[] {
  const playable = game.legalMoves
    .filter(({ parts, kind }) => parts.length > 0 || kind === 'force')
    .map(({ card, die }) => faceOf(book, card ?? `d${die}`));
  const powers = book.faces
    .filter(({ face }) => playable.includes(face) && isSpecial(book, face))
    .map(({ face, text }) => ({ title: capitalised(say('teach.face', { face })), text }));
  const due = Object.entries(OCCASIONS).flatMap(([key, hasComeUp]) =>
    hasComeUp(game) ? sayIfKnown(key) : [],
  );
  const [aim, ...others] = book.sections.filter(({ title }) => due.includes(title));
  const board = { title: say('section.board'), text: say('teach.board'), showsLegend: true };
  const moving = { title: say('teach.move.title'), text: say('teach.move') };
  const basics = game.phase === 'play' ? [board, moving] : [board];
  return [...(aim ? [aim] : []), ...basics, ...others, ...powers];
}

/** A face that just moves as far as it shows needs no telling. */
function isSpecial({ options }: RuleBook, name: string): boolean {
  const { actions = [], then } = options.faces.find(({ face }) => face === name) ?? {};
  const shown = Number(name.replace('d', ''));
  return (
    Boolean(then) || actions.some((it) => it.kind !== 'move' || it.steps !== shown || it.sweeps)
  );
}
