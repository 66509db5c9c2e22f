/** What a position calls for explaining. The rules are all in the book's words. */
import type { Game, LegalMove, RuleBook } from 'marbled/client';
import { kindOfHole } from '../board/holes.js';
import { faceName } from '../text/words.js';
import { faceOf } from './powers.js';

export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** Whether the board is to name its parts meanwhile. */
  readonly showsLegend?: boolean;
}

const THE_BOARD: Lesson = {
  title: 'The board',
  text: 'Your marbles wait in your base. They come out onto your start, follow the arrows round the track, and turn into your home. The labels show where each of these is.',
  showsLegend: true,
};

const MAKING_A_MOVE: Lesson = {
  title: 'Making a move',
  text: 'Pick a card or a die, then a ringed marble if there is a choice. The board shows where it would go. Nothing is played until you confirm.',
};

const leadsTo = (moves: readonly LegalMove[], kind: string): boolean =>
  moves.some(({ parts }) => parts.some(({ to }) => kindOfHole(to) === kind));

/** By the title of a section: whether it has come up. One that is not here is left to the book. */
const OCCASIONS: Record<string, (game: Game) => boolean> = {
  'The aim': () => true,
  'The deal': ({ phase }) => phase === 'exchange',
  'Your turn': ({ legalMoves }) => legalMoves.some(({ kind }) => kind === 'split'),
  'Meeting other marbles': ({ legalMoves }) =>
    legalMoves.some(({ parts }) =>
      parts.some((part) => part.captures.length > 0 || part.promotion),
    ),
  'The centre': ({ legalMoves }) => leadsTo(legalMoves, 'centre'),
  'Coming home': ({ legalMoves }) => leadsTo(legalMoves, 'home'),
  'With no play': ({ legalMoves }) =>
    legalMoves.some(({ kind }) => kind === 'discard' || kind === 'fold' || kind === 'pass'),
};

export function lessonsFor(game: Game, book: RuleBook): Lesson[] {
  const playable = game.legalMoves
    .filter(({ parts, kind }) => parts.length > 0 || kind === 'force')
    .map(({ card, die }) => faceOf(book, card ?? `d${die}`));
  const powers = book.faces
    .filter(({ face }) => playable.includes(face) && isSpecial(book, face))
    .map(({ face, text }) => ({ title: `The ${faceName(face)}`, text }));
  const [aim, ...others] = book.sections.filter(({ title }) => OCCASIONS[title]?.(game));
  const basics = game.phase === 'play' ? [THE_BOARD, MAKING_A_MOVE] : [THE_BOARD];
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
