import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const TOCK = { game: 'tock', seats: 4 };
export const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };
export const DICE = { game: 'marbles', seats: 2, mode: 'two-dice' };

const LONGEST_WAIT_MS = 60_000;
const LONGEST_GAME = 5000;

export async function signUp(visitor, name) {
  const { id, token } = await visitor.registerPlayer({ name });
  return { id, token, client: visitor.withToken(token) };
}

/** Asks until `find` gives something, and gives that. */
export async function until(what, find) {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    const found = await find();
    if (found) return found;
    assert(Date.now() < deadline, `Waited in vain for ${what}.`);
    await sleep(20);
  }
}

/** Seats `players` in a new game, and makes that many moves, or all of them. */
export async function begin(input, players, moves) {
  const [host, ...guests] = players;
  const { id, invite, commitment } = await host.client.createGame(input);
  const rules = input.ruleset.preset || input.ruleset.house ? 'any' : undefined;
  for (const { client } of guests) await client.joinGame(id, { invite, rules });
  const game = moves === 0 ? null : await playOn(id, players, moves);
  // Now and then a deal is so lucky that the game is over too soon.
  if (moves && game.result) return begin(input, players, moves);
  return { id, invite, commitment, players };
}

/** Makes that many moves for `players`, or plays to the end. It leaves no bot on turn. */
export async function playOn(id, players, moves = LONGEST_GAME, choose = briskest) {
  for (let made = 0; ; made++) {
    const game = await until('a person’s turn', async () => {
      const seen = await players[0].client.game(id);
      return (seen.result || playerOnTurn(seen, players)) && seen;
    });
    if (game.result || made === moves) return game;
    const player = playerOnTurn(game, players);
    const { legalMoves } = player === players[0] ? game : await player.client.game(id);
    const { entry } = await player.client.makeMove(game, choose(legalMoves));
    assert.equal(entry.version, game.version + 1);
  }
}

export function playerOnTurn({ seats, waitingFor }, players) {
  return players.find(({ id }) => id === seats[waitingFor[0]?.seat]?.player?.id);
}

/** Going home and sparing the others keeps a game short. */
function briskest(moves) {
  const worth = ({ parts }) =>
    parts.reduce((sum, { to, captures }) => sum + 1 + /^h/.test(to) - 3 * captures.length, 0);
  return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
}
