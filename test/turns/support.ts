export async function give(player, game, index = 0) {
  const { legalMoves } = await player.game(game);
  return player.act(game, 'moves', { move: legalMoves[index].move, version: game.version });
}

/** What a seat could play if its turn came now. */
export async function candidatesOf(player, game) {
  const { ruleset, position, you } = await player.game(game);
  const { legalMoves } = await player.ok('post', '/v1/analysis', {
    ruleset,
    position: { ...position, turn: you },
  });
  return legalMoves.map(({ move }) => move);
}
