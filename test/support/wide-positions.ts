/** Positions with tens of thousands of legal moves, for tests and benchmarks. */

const inBase = (seat, count) => Array(count).fill(`b${seat}`);
const atHome = (count) => Array.from({ length: count }, (_, index) => `h0.${index + 1}`);
const onTrack = (...holes) => holes.map((hole) => `t${hole}`);

/** Seat 0 is home, so it shares a split among all the marbles of its two partners. */
function positionOf(hand, one, other) {
  const [count, turn] = [one.length, 0];
  const marbles = [atHome(count), inBase(1, count), one, inBase(3, count), other, inBase(5, count)];
  return { turn, hand, marbles };
}

/** The widest position of a preset that a search has found. */
export const WIDEST_DOG = {
  ruleset: { game: 'tock', seats: 6, teams: 2, preset: 'dog' },
  position: positionOf(
    ['X1', 'X2', '7H', '7S', '7C', '7D'],
    onTrack(32, 30, 31, 28),
    onTrack(63, 62, 64, 61),
  ),
};

export const WIDE_DOG = {
  ruleset: WIDEST_DOG.ruleset,
  position: positionOf(['X1', '7H', '2H'], onTrack(3, 13, 23, 43), onTrack(53, 70, 80, 88)),
};

const STRIDES = [1, 19, -4].map((steps) => ({ kind: 'move', steps }));

export const WIDE_RULES = {
  game: 'tock',
  seats: 6,
  teams: 2,
  house: {
    holesPerSide: 20,
    marblesPerSeat: 5,
    entranceBeforeStart: 0,
    homeEntry: 'optional',
    landingOnFriend: 'capture',
    jumpInHome: true,
    deals: [8],
    suits: 8,
    jokers: 0,
    faces: [
      ...['7', '8', '9', '10'].map((face) => ({
        face,
        actions: [{ kind: 'split', steps: 7, sweeps: true }],
      })),
      ...[...'A23456JQK'].map((face) => ({ face, actions: [{ kind: 'start' }, ...STRIDES] })),
    ],
  },
};

/** An analysis with over 10,000 legal moves for each of so many cards, up to 8. */
export function wideAnalysis(cards) {
  const hand = ['7H', '8H', '9H', '10H', '7S', '8S', '9S', '10S'].slice(0, cards);
  const position = positionOf(hand, onTrack(39, 38, 37, 36, 35), onTrack(79, 78, 77, 76, 75));
  return { ruleset: WIDE_RULES, position };
}

/**
 * Plays a game of `WIDE_RULES` until seat 0 has at least so many legal moves, and gives its view.
 * Seat 0 hurries home, and the others bring their marbles out and dawdle.
 */
export async function playUntilWide(least, viewOf, play) {
  for (let turn = 0; ;) {
    const game = await viewOf(turn);
    if (game.result) throw new Error('The game ended before it grew wide');
    if (game.position.turn === turn) {
      if (turn === 0 && game.legalMoves.length >= least) return game;
      const best = game.legalMoves.reduce((one, other) =>
        worthOf(other) > worthOf(one) ? other : one,
      );
      turn = (await play(turn, best.move)).position.turn;
    } else turn = game.position.turn;
  }
}

function worthOf({ parts }) {
  const progress = (hole) =>
    hole[0] === 'b' ? -20 : hole[0] === 'h' ? 300 : Number(hole.slice(1));
  const worths = parts.map(({ seat, from, to, captures }) => {
    const gain = seat === 0 ? progress(to) - progress(from) : ({ b: 50 }[from[0]] ?? 0);
    return gain - 500 * captures.length - (seat > 0 && to[0] === 'h' ? 400 : 0);
  });
  return worths.reduce((sum, it) => sum + it, 0);
}
