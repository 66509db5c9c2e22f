/** What cards, faces, holes and spans of time are called. */
import { type HoleId, placeOf } from '../board/holes.js';
import { type Card, dieOf, rankOf } from '../rules/cards.js';
import { rankAndColourOf } from '../rules/faces.js';
import { type Message, message } from './message.js';

const SUIT_SIGNS: Readonly<Record<string, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };
const UNITS = [
  ['time.days', 86_400],
  ['time.hours', 3600],
  ['time.minutes', 60],
] as const;

export function nameOfCard(card: Card): Message {
  return message('name.card', { rank: rankOf(card), suit: SUIT_SIGNS[card.slice(-1)] ?? '' });
}

export function nameOfFace(face: string): Message {
  const [rank, colour] = rankAndColourOf(face);
  const name = message('name.face', { rank: dieOf(rank) ?? rank });
  return colour ? message('name.colourFace', { name, colour }) : name;
}

export function nameOfHole(hole: HoleId, role = 'name'): Message {
  const place = placeOf(hole);
  const number = 'number' in place ? place.number : null;
  return message(`name.hole.${place.kind}`, { number, role });
}

export function nameOfOwner(name: string): Message {
  return message('name.of', { name, isVowel: /^[aeiouæœ]/i.test(name.normalize('NFD')) });
}

/** In the largest unit that counts it exactly. */
export function nameOfTimespan(seconds: number): Message {
  const [key, length] = UNITS.find(([, size]) => seconds % size === 0) ?? ['time.seconds', 1];
  return message(key, { count: seconds / length });
}
