import { createHash } from 'node:crypto';
import { layoutOf, readRuleset, rulesFor, RULESETS } from '../../src/engine/index.js';
import { everyBoard, rulesetOf } from './support.js';

const apart = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const MIDDLE = { x: 0, y: 0 };
const steps = (way) => way.slice(1).map((point, index) => apart(way[index], point));
const isOne = (length) => Math.abs(length - 1) < 0.003;

const BOARDS = everyBoard().map((ruleset) => {
  const { board } = rulesFor(ruleset);
  const layout = layoutOf(board);
  const byId = new Map(layout.holes.map((hole) => [hole.id, hole]));
  const track = layout.holes.filter(({ kind }) => kind === 'track');
  const drilled = layout.holes.filter(({ kind }) => kind !== 'base');
  return { ruleset, board, ...layout, track, drilled, at: (id) => byId.get(id) };
});

function turnsOf(track) {
  return track.map((hole, index) => {
    const [before, after] = [track.at(index - 1), track[(index + 1) % track.length]];
    return (hole.x - before.x) * (after.y - hole.y) - (hole.y - before.y) * (after.x - hole.x);
  });
}

test('there are 528 boards', () => {
  const shapes = BOARDS.map(({ board }) => JSON.stringify([board.sides, board.shape]));
  expect(new Set(shapes).size).toBe(528);
});

test.each(
  Object.entries({
    'has each hole, and a base spot for each marble': ({ board, holes, seats, ruleset }) =>
      String(holes.map(({ id }) => id)) === String(board.holes.map(({ id }) => id)) &&
      seats.every(({ baseSpots }) => baseSpots.length === ruleset.house.marblesPerSeat),

    'keeps holes and spots a step apart, and inside its radius': ({ drilled, seats, radius }) =>
      [...drilled, ...seats.flatMap(({ baseSpots }) => baseSpots)].every(
        (one, index, all) =>
          apart(one, MIDDLE) < radius - 1 &&
          all.every((other, at) => at >= index || apart(one, other) > 0.99),
      ),

    'leaves room for a dish round each base': ({ drilled, seats, at }) =>
      seats.every(({ base, baseSpots }) =>
        drilled.every((hole) => apart(hole, at(base)) > apart(baseSpots[0], at(base)) + 1.3),
      ),

    'has track holes one step apart': ({ track }) => steps([...track, track[0]]).every(isOne),

    'leads from each entrance into its home by single steps': ({ seats, at }) =>
      seats.every(({ entrance, home }) => steps([entrance, ...home].map(at)).every(isOne)),

    'has no start nearer to another’s base than to its own': ({ seats, at }) =>
      seats.every(({ start, base }) =>
        seats.every(
          (other) => apart(at(start), at(base)) <= apart(at(start), at(other.base)) + 0.003,
        ),
      ),

    'runs clockwise, with seat 0’s home ending at the bottom': ({ track, seats, at }) => {
      const next = (index) => track[(index + 1) % track.length];
      const area = track.reduce((sum, { x, y }, n) => sum + x * next(n).y - y * next(n).x, 0);
      const end = at(seats[0].home.at(-1));
      return area > 0 && end.x === 0 && end.y > 0;
    },

    'has an arm for each side': ({ track, sides }) =>
      turnsOf(track).filter((turn, n, all) => turn < -0.1 && all.at(n - 1) > -0.1).length === sides,

    'has the ways to its centre at the inner corners': ({ board, track }) => {
      const turns = turnsOf(track);
      const inner = track.filter((_, n) => turns[n] < -0.1);
      const corners = track.filter(({ role }) => role === 'corner');
      const ids = (holes) => String(holes.map(({ id }) => id));
      return ids(corners) === ids(board.centre ? inner : []);
    },

    'gives each start and entrance to its seat': ({ seats, at }) =>
      seats.every(
        ({ seat, start, entrance }) =>
          at(start).role === 'start' &&
          at(entrance).role === (entrance === start ? 'start' : 'entrance') &&
          [start, entrance].every((id) => at(id).owner === seat),
      ),
  }),
)('every board %s', (_, holds) => {
  expect(BOARDS.filter((board) => !holds(board)).map(({ ruleset }) => ruleset)).toEqual([]);
});

test('the plain rulesets keep the coordinates that were released', () => {
  const layouts = JSON.stringify(
    RULESETS.map((ruleset) => ({ ...layoutOf(rulesFor(ruleset).board), stars: undefined })),
  );
  expect(createHash('sha256').update(layouts).digest('hex')).toBe(
    '88c3a45b06789e16e02a646b17d17dbeded0b3d62020f589a61cc913ab783c2e',
  );
});

test('mensch is the classic cross, three holes wide and eleven long', () => {
  const ruleset = readRuleset({ game: 'marbles', seats: 4, preset: 'mensch' });
  const { holes } = layoutOf(rulesFor(ruleset).board);
  const cells = holes.filter(({ id }) => /^(t\d$|h0)/.test(id)).map(({ x, y }) => `${x},${y}`);
  expect(cells.join(' ')).toBe('-1,5 -1,4 -1,3 -1,2 -1,1 -2,1 -3,1 -4,1 -5,1 -5,0 0,4 0,3 0,2 0,1');
});

test('two seats face each other', () => {
  const { seats } = layoutOf(rulesFor(rulesetOf('marbles-2-2-one-die')).board);
  expect(seats).toMatchObject([
    { angle: 0, start: 't0', entrance: 't54' },
    { angle: 180, start: 't28', entrance: 't26' },
  ]);
});
