/** What a card or die does, in words. */
import type { Action, Face } from '../rules/faces.js';
import { abilityOf, type Rules } from '../rules/rules.js';
import { hasPartners } from './option-texts.js';
import { capitalised, listed } from './phrases.js';

export interface FaceText {
  readonly face: string;
  readonly text: string;
}

export function faceTexts(rules: Rules): FaceText[] {
  return rules.options.faces.map((face) => ({ face: face.face, text: textOf(face, rules) }));
}

function textOf({ face, actions, then }: Face, rules: Rules): string {
  const phrases = actions.map((action) => phraseOf(action, face, rules)).filter(Boolean);
  const choices = phrases.length > 0 ? phrases : ['do nothing'];
  const hasComma = choices.some((choice) => choice.includes(','));
  const choice = hasComma ? choices.join('; or ') : listed(choices, 'or');
  return `${capitalised(choice)}.${sequelOf(then, rules)}`;
}

function phraseOf(action: Action, face: string, rules: Rules): string {
  switch (action.kind) {
    case 'start':
      return 'start a marble';
    case 'leave-centre':
      return rules.board.centre ? 'leave the centre' : '';
    case 'move': {
      const way = `${Math.abs(action.steps)} ${action.steps < 0 ? 'back' : 'forward'}`;
      return `move ${way}${action.sweeps ? sweeping(rules) : ''}`;
    }
    case 'split': {
      const parts = partsOf(face, rules);
      const among = parts ? `at most ${parts} marbles` : 'as many marbles as you like';
      return `share ${action.steps} steps forward among ${among}${action.sweeps ? sweeping(rules) : ''}`;
    }
    case 'swap':
      return rules.options.swap === 'any-two'
        ? 'swap any two marbles'
        : 'swap a marble that you play with one of another colour';
    case 'push':
      return `push anyone's marble on the track ${action.steps} forward`;
    case 'bump':
      return 'jump from your base or the track onto a marble of another colour on the track';
    case 'wild':
      return 'do what any other card does';
  }
}

function sweeping(rules: Rules): string {
  const { landingOnFriend } = rules.options;
  if (landingOnFriend === 'capture') return ', capturing every marble on the way';
  const takesPartners = landingOnFriend === 'capture-partner' && hasPartners(rules);
  return `, capturing every ${takesPartners ? 'marble of another colour' : 'opponent'} on the way`;
}

/** As the game bounds them, which at a crowded table is lower than the face says. */
function partsOf(face: string, rules: Rules): number | undefined {
  const token = face === 'X' ? 'X1' : `${face}S`;
  return abilityOf(rules, token).actions.find((action) => action.kind === 'split')?.parts;
}

function sequelOf(then: Face['then'], { deck, dice }: Rules): string {
  if (then === 'next-discards') return ' The next player then only discards a card.';
  if (then !== 'again' || dice === 2) return '';
  return deck ? ' Then draw an extra card, and play it at once.' : ' Then roll again.';
}
