import { type Card, cardName, rankOf } from '../../../engine/index.js';
import { message, type Words } from '../../../platform/words/message.js';
import { INK, text } from './svg-text.js';
import { element } from './svg.js';

const RED = '#b3201a';
const GAP = 0.1;

export const CARD_HEIGHT = 1.25;

/** How many cards wide a row of them is. */
export function rowWidth(cards: number): number {
  return cards * (1 + GAP) - GAP;
}

/** Cards side by side, each `width` wide. One copy of `chosen` is tinted. */
export function cardRow(
  cards: readonly Card[],
  chosen: Card | null,
  width: number,
  words: Words,
): string[] {
  const chosenAt = cards.findIndex((card) => card === chosen);
  return cards.map((card, index) => {
    const [rank, suit] = [rankOf(card), cardName(card).slice(-1)];
    const [upper, lower] = [words.say(message('name.index', { rank })), rank === 'X' ? '★' : suit];
    const type = { fill: /[HD]$/.test(card) ? RED : INK, isCentred: true };
    const size = width * (rank === 'X' ? 0.27 : 0.5);
    const paint = { fill: index === chosenAt ? '#ffe08a' : '#fff', stroke: INK };
    return element(
      'g',
      { 'data-card': card, transform: `translate(${Math.round(index * width * (1 + GAP))})` },
      element('rect', { width, height: width * CARD_HEIGHT, rx: width / 9, ...paint }),
      text(upper, width / 2, width * 0.54, { ...type, size, isBold: true }),
      text(lower, width / 2, width * 1.08, { ...type, size: width * 0.58 }),
    );
  });
}
