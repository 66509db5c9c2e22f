import { moduleOfWord } from '../actions/index.js';
import { parseHole } from '../board/holes.js';
import { isCard } from '../rules/cards.js';
import { DIE_FACES } from '../rules/faces.js';
import type { Leg, WrittenMove } from './notation.js';

/** Reads a move in any letter case and spacing. Gives null for text that is not notation. */
export function parseMove(text: string): WrittenMove | null {
  const plain = text.replace(/\s/g, '').toLowerCase();
  if (plain === 'pass' || plain === 'fold') return { form: plain };

  const [head = '', action, excess] = plain.split(':');
  const isDie = DIE_FACES.includes(head);
  const token = isDie ? head : head.toUpperCase();
  if (action === undefined || excess !== undefined || !(isDie || isCard(token))) return null;
  if (action === 'discard' || action === 'give') return { form: action, token };
  const word = moduleOfWord(action)?.word;
  if (word) return { form: word.kind, token };

  const pair = twoHolesIn(action, '=');
  if (pair) return { form: 'swap', token, holes: [pair.from, pair.to] };
  const legs = action.split(',').map((leg) => twoHolesIn(leg, '-'));
  return legs.every((leg) => leg !== null) ? { form: 'legs', token, legs } : null;
}

function twoHolesIn(text: string, sign: string): Leg | null {
  const [from = '', to = '', excess] = text.split(sign);
  return excess === undefined && parseHole(from) && parseHole(to) ? { from, to } : null;
}
