import { legalMoves, positionOf } from '../../src/engine/index.js';
import { register } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import {
  button,
  heading,
  overflowsSideways,
  PHONE,
  seriousFindings,
  useBrowser,
} from './browser.js';
import { positionWith } from './positions.js';
import { confirmation, marblesOn, pickMove, playOnPage, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const players = [];
beforeAll(async () => {
  for (const name of ['South', 'West', 'North', 'East'])
    players.push(await register(service, name));
});

const tock = (preset) => ({ game: 'tock', seats: 4, preset });
const marbles = (preset) => ({ game: 'marbles', seats: 2, preset });
const is = (kind) => (move) => move.kind === kind;
const by = (rank, kind) => (move) => move.kind === kind && move.card.startsWith(rank);
const hasPart =
  (holds) =>
  ({ parts }) =>
    parts.some(holds);
const holeNumber = (hole) => Number(hole.slice(1));
const goesBack = hasPart(
  ({ from, to }) => holeNumber(to) < holeNumber(from) || holeNumber(to) > holeNumber(from) + 13,
);

const CORNERS = ['t5', 't19', 't33', 't47'];
const goesByCorners = hasPart(
  ({ from, path }) => CORNERS.includes(from) && CORNERS.includes(path[0]),
);

const SPECIAL_MOVES = [
  [
    tock('toc'),
    {
      'a 5 pushes an opponent': (move) => is('push')(move) && move.parts[0].seat === 1,
      'a 10 has cost a card': (move, state) => positionOf(state)?.mustDiscard,
    },
  ],
  [
    tock('dog'),
    {
      'a joker splits': by('X', 'split'),
      'a joker swaps': by('X', 'swap'),
      'a 4 goes back by choice': (move) => by('4', 'move')(move) && goesBack(move),
    },
  ],
  [tock('keezen'), { 'a 7 splits in two': is('split'), 'a King starts': by('K', 'start') }],
  [
    tock('pegs-and-jokers'),
    {
      'a joker jumps onto an opponent': (move) =>
        is('bump')(move) && move.parts[0].captures.length > 0,
      'a partner is promoted': hasPart(({ promotion }) => promotion),
      'an 8 goes back': by('8', 'move'),
    },
  ],
  [
    marbles('wahoo'),
    {
      'into the centre': hasPart(({ to }) => to === 'c'),
      'out of the centre': hasPart(({ from }) => from === 'c'),
    },
  ],
  [
    marbles('mensch'),
    { 'a 6 starts': is('start'), 'a capture': hasPart(({ captures }) => captures.length > 0) },
  ],
  [
    tock('jackaroo'),
    {
      'a 5 pushes an opponent': (move) => is('push')(move) && move.parts[0].seat === 1,
      'a King sweeps': (move) => by('K', 'move')(move) && move.parts[0].captures.length > 0,
    },
  ],
  [
    marbles('aggravation'),
    { 'into the centre by corners': (move) => goesByCorners(move) && move.parts[0].to === 'c' },
  ],
].map(([ruleset, kinds]) => [ruleset.preset, ruleset, kinds]);

function marksOverTheEdge(page) {
  return page.locator('.flag, .direction, .name').evaluateAll((marks) => {
    const edge = document.querySelector('.board > svg').getBoundingClientRect();
    const isOver = ({ left, top, right, bottom }) =>
      left < edge.left || top < edge.top || right > edge.right || bottom > edge.bottom;
    return marks.filter((it) => isOver(it.getBoundingClientRect())).map((it) => it.outerHTML);
  });
}

test.each(SPECIAL_MOVES)(
  'the special moves of %s are played by clicking',
  async (_, ruleset, kinds) => {
    const page = await visit('about:blank', { as: players[0] });
    for (const [kind, isWanted] of Object.entries(kinds)) {
      const { now, move } = await positionWith(players, ruleset, isWanted);
      await page.goto(`${service.url}/#/games/${now.id}`);
      await playOnPage(page, players[0], now, move);
      const after = await players[0].game(now);
      await showing(page, after);
      expect([kind, await marblesOn(page)]).toEqual([kind, after.position.marbles]);
      expect([kind, await marksOverTheEdge(page)]).toEqual([kind, []]);
    }
  },
);

test('in an exchange a card is given while others choose, and the one that comes is marked', async () => {
  const { now, move } = await positionWith(players, tock('dog'), is('give'));
  const page = await visit(`/#/games/${now.id}`, { as: players[0], ...PHONE });
  await heading(page, 'Your turn to give').waitFor();
  await pickMove(page, move);
  await players[1].move(now);
  await showing(page, { version: now.version + 1 });
  await confirmation(page, move).tap();
  await page.getByText(/^You give .+ Waiting for North and East\.$/).waitFor();
  expect(await page.getByText('has chosen').count()).toBe(2);
  expect([await seriousFindings(page), await overflowsSideways(page)]).toEqual([[], false]);

  const [gift] = (await players[2].game(now)).legalMoves;
  for (const seat of [2, 3]) await players[seat].move(now);
  await page.locator('.news', { hasText: /South gets .+ from North/ }).waitFor();
  expect(await page.locator('.token', { hasText: 'new' }).getAttribute('data-token')).toBe(
    gift.card,
  );
});

test('a hand with no play is folded, and its player is told why they sit out', async () => {
  const { now } = await positionWith(players, tock('keezen'), is('fold'));
  const page = await visit(`/#/games/${now.id}`, { as: players[0] });
  await page.getByText('No card can move a marble.').waitFor();
  await button(page, 'Fold now').click();
  await page.getByText('You have folded, and sit out until the next deal.').waitFor();
  await page.getByText('you · folded').waitFor();
  expect(await page.locator('.token').count()).toBe(0);
});

const tap = (locator) => locator.tap();

test('in Jackaroo a discard is forced by tap, and the next player taps the card to lose', async () => {
  const hasMoveToo = (move, state) =>
    is('force')(move) &&
    state.hands[1].length > 1 &&
    legalMoves(state).some((it) => it.card === move.card && it.kind === 'move');
  const { now, move } = await positionWith(players, tock('jackaroo'), hasMoveToo);
  const page = await visit(`/#/games/${now.id}`, { as: players[0], ...PHONE });
  await showing(page, now);
  await pickMove(page, move, tap);
  expect(await confirmation(page, move).textContent()).toMatch(/^Force a discard with 10.$/);
  expect([await seriousFindings(page), await overflowsSideways(page)]).toEqual([[], false]);
  await playOnPage(page, players[0], now, move, tap);

  const next = await visit(`/#/games/${now.id}`, { as: players[1], ...PHONE });
  await next
    .getByText(/South plays 10. to force a discard\. West must discard\./)
    .first()
    .waitFor();
  const forced = await players[1].game(now);
  expect(forced.legalMoves.every(is('discard'))).toBe(true);
  await playOnPage(next, players[1], forced, forced.legalMoves.at(-1), tap);
});

test('in Aggravation the stars are drawn, and a marble is taken by corners by tap', async () => {
  const { now, move } = await positionWith(
    players,
    marbles('aggravation'),
    (it) => goesByCorners(it) && it.parts[0].path.length > 2 && it.parts[0].to !== 'c',
  );
  const page = await visit(`/#/games/${now.id}`, { as: players[0], ...PHONE });
  await playOnPage(page, players[0], now, move, tap);
  const after = await players[0].game(now);
  await showing(page, after);
  expect([await marblesOn(page), await page.locator('.star').count()]).toEqual([
    after.position.marbles,
    4,
  ]);
  await page
    .getByText(/South plays the \d and moves \d by corners/)
    .first()
    .waitFor();
});
