/** Says why a move is not among the legal ones. It only chooses the words: `allowedMoves` settles what is legal. */
import { explainSwap } from '../actions/swap.js';
import { type Position, tokensOf } from '../board/position.js';
import { dieOf, type Token } from '../rules/cards.js';
import { abilityOf, type Rules } from '../rules/rules.js';
import { message } from '../words/message.js';
import {
  allowedMoves,
  DUTY_RANKS,
  dutyRankOfPlay,
  foldsWhenStuck,
  hasDiceDuties,
} from './duties.js';
import { explainLegs } from './explain-legs.js';
import type { Field } from './field.js';
import { Hand } from './hand.js';
import { isWrittenAs, type LegalMove } from './move.js';
import { formatMove, type WrittenMove } from './notation.js';
import { EVERY_PLAY } from './play-list.js';
import { refusal, type Refusal } from './refusal.js';

export const MUST_DISCARD = refusal('MUST_DISCARD', message('refusal.mustDiscard'));

export function explain(field: Field, position: Position, written: WrittenMove): Refusal {
  const { rules } = field;
  const { turn, bonus } = position;
  if (written.form === 'give') return refusal('NO_EXCHANGE', message('refusal.noExchange'));
  if ('token' in written && !tokensOf(position).includes(written.token)) {
    if (!bonus || dieOf(written.token) !== null) return notHeld(written.token);
    return refusal('BONUS_CARD_FIRST', message('refusal.extraCardFirst', extraCard(rules, bonus)));
  }
  if (position.mustDiscard) return MUST_DISCARD;
  switch (written.form) {
    case 'pass':
      return refusal('MUST_PLAY', message('refusal.mayNotPass', instead(field, position)));
    case 'fold':
      if (!rules.deck || !foldsWhenStuck(rules, false))
        return refusal('CANNOT_FOLD', message('refusal.noFolding'));
      if (bonus)
        return refusal('CANNOT_FOLD', message('refusal.noFoldingExtraCard', { card: bonus }));
      return refusal('MUST_PLAY', message('refusal.mayNotFold', instead(field, position)));
    case 'discard': {
      if (firstMoves(field, position).some(({ kind }) => kind === 'fold'))
        return refusal('MUST_FOLD', message('refusal.mustFold'));
      const params = { token: written.token, ...instead(field, position) };
      return refusal('MUST_PLAY', message('refusal.mayNotDiscard', params));
    }
    case 'swap':
      return abilityOf(rules, written.token).actions.some(({ kind }) => kind === 'swap')
        ? explainSwap(field, turn, written.holes)
        : refusal('CANNOT_SWAP', message('swap.lacking', { token: written.token }));
    case 'legs':
      return (
        explainDiceDuty(field, position, (move) => isWrittenAs(move, written)) ??
        explainLegs(field, turn, written.token, written.legs)
      );
    default: {
      // A play that moves nothing is legal for every card that has it.
      const params = { token: written.token, move: formatMove(written) };
      return refusal('NO_SUCH_ACTION', message('refusal.noSuchAction', params));
    }
  }
}

/** Why a play that the board allows is not legal with these dice. Null if none that is `meant` is so. */
export function explainDiceDuty(
  field: Field,
  position: Position,
  isMeant: (move: LegalMove) => boolean,
): Refusal | null {
  if (!hasDiceDuties(field.rules)) return null;
  const rankOf = (move: LegalMove): number => dutyRankOfPlay(field, position.turn, move);
  const meant = new Hand(field, position).moves().filter(isMeant);
  const [due] = allowedMoves(field, position);
  if (!due || meant.length === 0) return null;
  const params = { example: due.move };
  if (meant.some((move) => rankOf(move) + DUTY_RANKS.capture === rankOf(due)))
    return refusal('MUST_CAPTURE', message('refusal.mustCapture', params));
  const key = due.kind === 'start' ? 'refusal.mustStart' : 'refusal.mustClearStart';
  return refusal('MUST_START', message(key, params));
}

/** The values for a message about an extra card. */
export function extraCard({ options }: Rules, card: Token): { card: Token; isJokers: boolean } {
  const isJokers = options.faces.every(({ face, then }) => then !== 'again' || face === 'X');
  return { card, isJokers };
}

export function notHeld(token: Token): Refusal {
  const die = dieOf(token);
  if (die !== null) return refusal('DIE_NOT_ROLLED', message('refusal.dieNotRolled', { die }));
  return refusal('CARD_NOT_IN_HAND', message('refusal.cardNotHeld', { card: token }));
}

/** The first play, and every discard or fold. */
function firstMoves(field: Field, position: Position): LegalMove[] {
  return allowedMoves(field, position, EVERY_PLAY, 1);
}

function instead(field: Field, position: Position): { example: string | null } {
  const legal = firstMoves(field, position);
  return { example: (legal.find(({ parts }) => parts.length > 0) ?? legal[0])?.move ?? null };
}
