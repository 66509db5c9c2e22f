/** Who sits where, who is awaited, and the cards that the view shows. */
import type { Card, PlayView } from '../../../engine/index.js';
import { isolated } from '../../../engine/words/direction.js';
import { range } from '../../../lib/lists.js';
import { message } from '../../../platform/words/message.js';
import { plainSentence } from './plain-text.js';
import { notesOn, type Scene } from './scene.js';
import { styleOf } from './seat-styles.js';
import { CARD_HEIGHT, cardRow, rowWidth } from './svg-cards.js';
import { marble } from './svg-marbles.js';
import { UNIT } from './svg-shapes.js';
import { fitted, sizeToFit, text } from './svg-text.js';
import { element, moved } from './svg.js';

/** A part of a picture, drawn from 0, 0. */
export interface Block {
  readonly height: number;
  readonly shapes: readonly string[];
}

const COLUMNS = 2;
const ROW = 56;
const INDENT = 46;
const NAME = { size: 19, isBold: true };
const NOTES = { size: 16 };
const SMALL_CARD = 34;
const LARGE_CARD = 62;

/** In the `all` view, each seat's hand is under its name. */
export function legend(scene: Scene, width: number): Block {
  const { viewer, ruleset, handSizes } = scene.view;
  const hasHands = viewer === 'all' && handSizes.some((size) => size > 0);
  const [column, row] = [width / COLUMNS, ROW + (hasHands ? SMALL_CARD * CARD_HEIGHT + 6 : 0)];
  const shapes = range(ruleset.seats).map((seat) => {
    const handWidth = rowWidth(heldBy(scene.view, seat).length) * SMALL_CARD;
    const handLeft = leftOf(scene, INDENT, handWidth, column - 6);
    return moved(
      leftOf(scene, (seat % COLUMNS) * column, column - 6, width),
      Math.floor(seat / COLUMNS) * row,
      ...entry(scene, seat, column - 6, row - 5),
      hasHands ? moved(handLeft, ROW - 6, ...cardsOf(scene, seat, SMALL_CARD)) : '',
    );
  });
  return { height: Math.ceil(ruleset.seats / COLUMNS) * row, shapes };
}

/** The hand of the seat whose view it is, large enough to choose from. */
export function ownHand(scene: Scene, width: number): Block {
  const { view } = scene;
  const seat = view.viewer;
  const count = typeof seat === 'number' ? heldBy(view, seat).length : 0;
  if (typeof seat !== 'number' || count === 0) return { height: 0, shapes: [] };
  const left = (width - rowWidth(count) * LARGE_CARD) / 2;
  return {
    height: LARGE_CARD * CARD_HEIGHT + 12,
    shapes: [moved(left, 6, ...cardsOf(scene, seat, LARGE_CARD))],
  };
}

/** The left edge of something that lies `indent` from where a line begins, in a space so wide. */
function leftOf({ words }: Scene, indent: number, width: number, space: number): number {
  return words.direction === 'rtl' ? space - indent - width : indent;
}

function entry(scene: Scene, seat: number, width: number, height: number): string[] {
  const { view, names, words } = scene;
  const [x, isRightToLeft] = [leftOf(scene, INDENT, 0, width), words.direction === 'rtl'];
  const room = width - INDENT - 4;
  const given =
    plainSentence(names[seat] ?? '').trim() || words.say(message('name.seat', { seat }));
  const name = isolated(fitted(given, room, NAME), words.direction);
  const notes = notesOn(scene, seat);
  const frame = { fill: '#ffefc2', stroke: styleOf(seat).fill, 'stroke-width': 3 };
  return [
    view.awaited.includes(seat)
      ? element('rect', { 'data-awaited': seat, width, height, rx: 8, ...frame })
      : '',
    marble(seat, { x: leftOf(scene, 0.75, 0, width / UNIT), y: 0.8 }),
    text(name, x, 22, { ...NAME, isRightToLeft }),
    text(notes, x, 42, { size: sizeToFit(notes, room, NOTES), isRightToLeft }),
  ];
}

function cardsOf({ view, words }: Scene, seat: number, width: number): string[] {
  const extra = seat === view.turn ? view.bonus : null;
  return cardRow(heldBy(view, seat), view.gifts[seat] ?? extra, width, words);
}

/** An extra card is not part of the hand, but is drawn with it. */
function heldBy({ hands, turn, bonus }: PlayView, seat: number): readonly Card[] {
  return [...(seat === turn && bonus ? [bonus] : []), ...(hands[seat] ?? [])];
}
