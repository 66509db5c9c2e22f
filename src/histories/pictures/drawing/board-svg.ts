import { layoutOf, rulesOf } from '../../../engine/index.js';
import { range } from '../../../lib/lists.js';
import { describeEvent } from './describe-event.js';
import { nameOf, shortened } from './plain-text.js';
import { notesOn, planOf, type Scene, titleOf } from './scene.js';
import { boardShapes, GRADIENTS, INK, marble, PAPER, UNIT } from './svg-board.js';
import { element, escaped } from './svg.js';

const MARGIN = 20;
const HEADING = 48;
const ROW = 46;
const COLUMNS = 2;
const NAME_SIZE = 16;

/** A standalone picture. It has no style sheet, script or link, so it suits the strictest CSP. */
export function boardSvg(scene: Scene): string {
  const { view, lastEvents, names } = scene;
  const plan = planOf(scene, layoutOf(rulesOf(view).board));
  const across = Math.ceil(2 * plan.layout.radius * UNIT);
  const width = across + 2 * MARGIN;
  const legendTop = HEADING + across + MARGIN;
  const height = legendTop + Math.ceil(view.ruleset.seats / COLUMNS) * ROW + MARGIN / 2;
  const title = escaped(titleOf(view));
  const heading = { 'text-anchor': 'middle', 'font-size': 19, 'font-weight': 'bold', fill: INK };
  const legend = range(view.ruleset.seats).map((seat) => {
    const x = MARGIN + ((seat % COLUMNS) * across) / COLUMNS;
    const y = legendTop + Math.floor(seat / COLUMNS) * ROW;
    return element(
      'g',
      { transform: `translate(${x} ${y})` },
      ...entry(scene, seat, across / COLUMNS),
    );
  });

  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      'font-family': 'Helvetica, Arial, sans-serif',
    },
    element('title', {}, title),
    element('desc', {}, escaped(lastEvents.map((event) => describeEvent(event, names)).join(' '))),
    GRADIENTS,
    element('rect', { width, height, rx: 12, fill: PAPER }),
    element('text', { x: width / 2, y: 31, ...heading }, title),
    element(
      'g',
      { transform: `translate(${width / 2} ${HEADING + across / 2})` },
      ...boardShapes(plan),
    ),
    ...legend,
  );
}

function entry({ view, names }: Scene, seat: number, width: number): string[] {
  const indent = 42;
  const name = shortened(nameOf(names, seat), (width - indent) / NAME_SIZE - 1, emsOf);
  const text = { x: indent, fill: INK };
  const onTurn = { width: width - 6, height: ROW - 4, rx: 8, fill: '#f1e1bd' };
  return [
    seat === view.turn ? element('rect', onTurn) : '',
    marble(seat, 21, 21),
    element(
      'text',
      { ...text, y: 18, 'font-size': NAME_SIZE, 'font-weight': 'bold' },
      escaped(name),
    ),
    element('text', { ...text, y: 35, 'font-size': 12 }, escaped(notesOn(view, seat))),
  ];
}

/** No font can be measured here, so this errs on the wide side for a bold sans-serif. */
function emsOf(letter: string): number {
  if (/^[^mw@%A-Z\P{ASCII}]$/u.test(letter)) return 0.62;
  return /^[A-LN-VX-Z]$/.test(letter) ? 0.78 : 1.05;
}
