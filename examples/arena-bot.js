// A bot for the arena, which captures if it can, or else starts a marble, or else goes furthest.
//
//   npx marbled arena examples/arena-bot.js --against random

export function chooseMove(view, moves, random) {
  const isOurs = (seat) => seat % view.ruleset.teams === view.viewer % view.ruleset.teams;
  const scoreOf = ({ kind, parts }) => {
    let score = kind === 'start' ? 20 : 0;
    for (const { seat, path, captures } of parts) {
      score += isOurs(seat) ? path.length : -path.length;
      for (const captured of captures) score += isOurs(captured.seat) ? -50 : 50;
    }
    return score;
  };
  const highest = moves.reduce((most, move) => Math.max(most, scoreOf(move)), -Infinity);
  const best = moves.filter((move) => scoreOf(move) === highest);
  return best[random(best.length)];
}
