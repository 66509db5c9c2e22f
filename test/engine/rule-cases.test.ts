import {
  flawIn,
  findRuleset,
  isRefusal,
  judge,
  marblesAfter,
  movesIn,
  parseMove,
  rulesFor,
} from '../../src/engine/index.js';
import houseCases from '../fixtures/house-rule-cases.json';
import plainCases from '../fixtures/rule-cases.json';

/** Order within a seven or a swap means nothing. */
const unordered = (move) => {
  const [token, action = ''] = move.split(':');
  return `${token}:${action
    .split(/[,=]/)
    .sort()
    .join(action.includes('=') ? '=' : ',')}`;
};
const bySeat = (marbles) => marbles.map((own) => [...own].sort());

// The cases are model-labelled: each is a position with its complete set of legal moves.
test.each([...plainCases, ...houseCases])(
  '$name',
  ({ ruleset, position: given, legal, play, after }) => {
    const rules = rulesFor(findRuleset(ruleset));
    const position = { hand: [], dice: [], bonus: null, ...given };
    expect(flawIn(rules, position)).toBeNull();

    const listed = movesIn(rules, position).map(({ move }) => unordered(move));
    expect(listed.sort()).toEqual(legal.map(unordered).sort());
    for (const move of legal)
      expect(isRefusal(judge(rules, position, parseMove(move)))).toBe(false);

    if (play) {
      const played = judge(rules, position, parseMove(play));
      expect(bySeat(marblesAfter(position.marbles, played))).toEqual(bySeat(after));
    }
  },
);
