/** Says why a move is not among the legal ones. It only chooses the words: `movesIn` alone settles what is legal. */
import type { HoleId } from '../board/board.js';
import { type Position, tokensOf } from '../board/position.js';
import { dieOf, type Token } from '../rules/cards.js';
import { abilityOf, type Rules } from '../rules/rules.js';
import { allowedMoves, dicePlaysIn, withinDiceDuties } from './duties.js';
import { explainLegs, marbleAt } from './explain-legs.js';
import type { Field } from './field.js';
import { isWrittenAs, type LegalMove } from './move.js';
import type { WrittenMove } from './notation.js';
import { EVERY_PLAY } from './play-list.js';
import { isSwappable } from './plays.js';
import { isRefusal, refusal, type Refusal } from './refusal.js';

export const MUST_DISCARD = refusal(
  'MUST_DISCARD',
  'The last card played leaves you only a discard, of any card.',
);

export function explain(field: Field, position: Position, written: WrittenMove): Refusal {
  if (written.form === 'give') return refusal('NO_EXCHANGE', 'No cards are being exchanged now.');
  if ('token' in written && !tokensOf(position).includes(written.token))
    return position.bonus && dieOf(written.token) === null
      ? refusal(
          'BONUS_CARD_FIRST',
          `Play the ${extraCardIn(field.rules)}, ${position.bonus}, first.`,
        )
      : notHeld(written.token);
  if (position.mustDiscard) return MUST_DISCARD;
  // One play is enough to show what the player could do instead.
  const legal = (): LegalMove[] => allowedMoves(field, position, EVERY_PLAY, 1);
  switch (written.form) {
    case 'pass':
      return mustPlay('pass', legal());
    case 'fold':
      return explainFold(field, position, legal());
    case 'discard':
      return legal().some(({ kind }) => kind === 'fold')
        ? refusal('MUST_FOLD', 'With no play you give up the whole hand. Play fold.')
        : mustPlay(`discard ${written.token}`, legal());
    case 'swap':
      return explainSwap(field, position.turn, written.token, written.holes);
    case 'legs':
      return (
        explainDiceDuty(field, position, (move) => isWrittenAs(move, written)) ??
        explainLegs(field, position.turn, written.token, written.legs)
      );
  }
}

/** Why a play that the board allows is not legal with these dice. Null if none that is `meant` is so. */
export function explainDiceDuty(
  field: Field,
  position: Position,
  isMeant: (move: LegalMove) => boolean,
): Refusal | null {
  if (field.rules.deck) return null;
  const plays = dicePlaysIn(field, position);
  const { moves, afterStarting } = withinDiceDuties(field, position.turn, plays);
  if (!plays.some(isMeant)) return null;
  const instead = `You could play ${moves[0]?.move}.`;
  if (afterStarting.some(isMeant))
    return refusal('MUST_CAPTURE', `You can capture, so you must. ${instead}`);
  const duty = moves[0]?.kind === 'start' ? 'start a marble' : 'clear the start';
  return refusal('MUST_START', `While a marble is in the base, you must ${duty}. ${instead}`);
}

export function extraCardIn({ options }: Rules): string {
  const isJokers = options.faces.every(({ face, then }) => then !== 'again' || face === 'X');
  return isJokers ? "joker's extra card" : 'extra card';
}

export function notHeld(token: Token): Refusal {
  const die = dieOf(token);
  if (die !== null) return refusal('DIE_NOT_ROLLED', `You have no die showing ${die} to play.`);
  return refusal('CARD_NOT_IN_HAND', `${token} is not in your hand.`);
}

function mustPlay(wish: string, legal: readonly LegalMove[]): Refusal {
  const example = legal.find((move) => move.parts.length > 0) ?? legal[0];
  const instead = example ? ` You could play ${example.move}.` : '';
  return refusal('MUST_PLAY', `You may not ${wish} now.${instead}`);
}

function explainFold({ rules }: Field, { bonus }: Position, legal: readonly LegalMove[]): Refusal {
  if (!rules.deck || rules.options.whenStuck !== 'fold')
    return refusal('CANNOT_FOLD', 'Hands are not folded in this game.');
  if (bonus) return refusal('CANNOT_FOLD', `Play or discard the extra card, ${bonus}.`);
  return mustPlay('fold', legal);
}

function explainSwap(
  field: Field,
  seat: number,
  token: Token,
  holes: readonly [HoleId, HoleId],
): Refusal {
  if (!abilityOf(field.rules, token).actions.some(({ kind }) => kind === 'swap')) {
    return refusal('CANNOT_SWAP', `${token} cannot swap marbles.`);
  }
  for (const id of holes) {
    const marble = marbleAt(field, id);
    if (isRefusal(marble)) return marble;
    if (isSwappable(field, field.moversOf(seat), marble)) continue;
    const where = field.isOnOwnStart(marble) ? 'on its own start' : `in its ${marble.hole.kind}`;
    return refusal('NOT_SWAPPABLE', `The marble in ${id} is ${where} and cannot be swapped.`, id);
  }
  const [first, second] = holes;
  const rule =
    first === second
      ? 'a swap takes two marbles'
      : "a trade is between a marble that you play and another seat's";
  return refusal('NOT_SWAPPABLE', `${first} cannot be swapped with ${second}: ${rule}.`, first);
}
