import { layoutOf, rulesFor } from '../../src/engine/index.js';
import { KEYS, rulesetOf } from './support.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const MIDDLE = { x: 0, y: 0 };

describe.each(KEYS.filter((key) => key.endsWith('cards')))('the layout of %s', (key) => {
  const { board } = rulesFor(rulesetOf(key));
  const layout = layoutOf(board);
  const at = (id) => layout.holes.find((hole) => hole.id === id);
  const track = layout.holes.filter(({ kind }) => kind === 'track');

  test('places every hole inside its radius, and none on another', () => {
    expect(layout.holes.map(({ id }) => id)).toEqual(board.holes.map(({ id }) => id));
    const points = [
      ...layout.holes.filter(({ kind }) => kind !== 'base'),
      ...layout.seats.flatMap(({ baseSpots }) => baseSpots),
    ];
    const gaps = points.flatMap((one, index) => points.slice(0, index).map((to) => apart(one, to)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.99);
    expect(Math.max(...points.map((point) => apart(point, MIDDLE)))).toBeLessThan(layout.radius);
  });

  test('keeps each step of the track, and into each home, one unit long', () => {
    const lanes = layout.seats.map(({ entrance, home }) => [entrance, ...home].map(at));
    for (const way of [[...track, track[0]], ...lanes]) {
      for (let step = 1; step < way.length; step++) {
        expect(apart(way[step - 1], way[step])).toBeCloseTo(1, 2);
      }
    }
  });

  test('runs clockwise round one arm for each side, with seat 0 at the bottom', () => {
    const next = (index) => track[(index + 1) % track.length];
    const area = track.reduce((sum, { x, y }, at) => sum + x * next(at).y - y * next(at).x, 0);
    expect(area).toBeGreaterThan(0);
    const nearest = Math.min(...track.map((hole) => apart(hole, MIDDLE)));
    const armpits = track.filter((hole) => apart(hole, MIDDLE) < nearest + 0.01);
    expect(armpits).toHaveLength(rulesetOf(key).seats > 4 ? 6 : 4);
    expect(track.filter(({ role }) => role === 'corner')).toEqual(board.centre ? armpits : []);
    expect(at(layout.seats[0].entrance)).toMatchObject({ x: 0, role: 'entrance', owner: 0 });
    expect(at(layout.seats[0].entrance).y).toBeGreaterThan(0);
  });
});

test('two seats face each other', () => {
  const { seats } = layoutOf(rulesFor(rulesetOf('marbles-2-2-one-die')).board);
  expect(seats).toMatchObject([
    { angle: 0, start: 't0', entrance: 't54' },
    { angle: 180, start: 't28', entrance: 't26' },
  ]);
});
