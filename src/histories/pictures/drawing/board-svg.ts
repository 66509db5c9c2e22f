import { turned } from '../../../engine/board/points.js';
import { type Layout, layoutOf, rulesOf, titleOf } from '../../../engine/index.js';
import { nth } from '../../../lib/lists.js';
import { planOf, type Scene } from './scene.js';
import { boardShapes, GRADIENTS, RIM } from './svg-board.js';
import { type Block, legend, ownHand } from './svg-legend.js';
import { UNIT } from './svg-shapes.js';
import { FONT_FAMILY, PAPER, sizeToFit, text, wrapped } from './svg-text.js';
import { element, escaped, moved } from './svg.js';

export interface SvgOptions {
  /** The seat whose arm is at the bottom. */
  readonly facing?: number;
  /** Whether each hole shows its number. */
  readonly isLabelled?: boolean;
}

/** Every board is drawn as wide, so that its words are as legible wherever it is shown. */
const WIDTH = 760;
const MARGIN = 12;
const INNER = WIDTH - 2 * MARGIN;
const TITLE = { size: 21, isBold: true, isCentred: true };
const CAPTION = { size: 19, isCentred: true };
const CAPTION_LINE = 25;
const CAPTION_LINES = 3;

/** A standalone picture. It has no style sheet, script or link, so it suits the strictest CSP. */
export function boardSvg(scene: Scene, options: SvgOptions = {}): string {
  const { view, words } = scene;
  const title = titleOf(view.ruleset, words);
  const isRightToLeft = words.direction === 'rtl';
  const told = scene.lastMove?.text ?? '';
  const blocks = [
    heading(title, isRightToLeft),
    board(scene, options),
    caption(told, isRightToLeft),
    legend(scene, INNER),
    ownHand(scene, INNER),
  ];
  const topOf = (index: number): number =>
    blocks.slice(0, index).reduce((sum, { height }) => sum + height, MARGIN);
  const height = Math.ceil(topOf(blocks.length) + MARGIN / 2);

  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${WIDTH} ${height}`,
      width: WIDTH,
      height,
      role: 'img',
      'xml:lang': words.language,
      'font-family': FONT_FAMILY,
    },
    element('title', {}, escaped(title)),
    element('desc', {}, escaped(told)),
    GRADIENTS,
    element('rect', { width: WIDTH, height, rx: 12, fill: PAPER }),
    ...blocks.map(({ shapes }, index) => moved(MARGIN, topOf(index), ...shapes)),
  );
}

function heading(title: string, isRightToLeft: boolean): Block {
  const size = sizeToFit(title, INNER, TITLE);
  return { height: 30, shapes: [text(title, INNER / 2, 18, { ...TITLE, size, isRightToLeft })] };
}

function board(scene: Scene, { facing = 0, isLabelled = false }: SvgOptions): Block {
  const layout = turnedTo(layoutOf(rulesOf(scene.view).board), facing);
  const scale = (INNER / 2 / ((layout.radius + RIM) * UNIT + 3)).toFixed(3);
  const transform = `translate(${INNER / 2} ${INNER / 2}) scale(${scale})`;
  const shapes = boardShapes(planOf(scene, layout), isLabelled);
  return { height: INNER + 8, shapes: [element('g', { transform }, ...shapes)] };
}

function caption(told: string, isRightToLeft: boolean): Block {
  const type = { ...CAPTION, isRightToLeft };
  const lines = told ? wrapped(told, INNER, CAPTION, CAPTION_LINES) : [];
  return {
    height: lines.length * CAPTION_LINE + 8,
    shapes: lines.map((line, index) => text(line, INNER / 2, 17 + index * CAPTION_LINE, type)),
  };
}

/** The points are turned rather than the picture, so that every number stays upright. */
function turnedTo(layout: Layout, facing: number): Layout {
  const degrees = -nth(layout.seats, facing).angle;
  return {
    ...layout,
    holes: layout.holes.map((hole) => ({ ...hole, ...turned(hole, degrees) })),
    seats: layout.seats.map((seat) => ({
      ...seat,
      angle: (seat.angle + degrees + 360) % 360,
      baseSpots: seat.baseSpots.map((spot) => turned(spot, degrees)),
    })),
  };
}
