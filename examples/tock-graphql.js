// Four players play a game of Tock to its winner, over GraphQL alone.
// Usage: node examples/tock-graphql.js [URL]
const base = process.argv[2] ?? 'http://127.0.0.1:3000';

const REGISTER = 'mutation ($name: String!) { registerPlayer(input: { name: $name }) { token } }';
const CREATE = `mutation {
  createGame(input: { ruleset: { game: "tock", seats: 4 }, visibility: "public" }) { id } }`;
const STATE = '{ version waitingFor { seat } result { winner } }';
const JOIN = `mutation ($id: ID!) { joinGame(input: { gameId: $id }) ${STATE} }`;
const LOOK = 'query ($id: ID!) { game(id: $id) { version legalMoves { move } } }';
const MOVE = `mutation ($input: MakeMoveInput!) { makeMove(input: $input) { game ${STATE} } }`;

/** Runs an operation, and gives the value of its one field. */
async function run(player, query, variables) {
  const response = await fetch(`${base}/graphql`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(player && { authorization: `Bearer ${player.token}` }),
    },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
  return Object.values(data)[0];
}

const players = [];
for (const name of ['South', 'West', 'North', 'East']) {
  players.push(await run(null, REGISTER, { name }));
}
const { id } = await run(players[0], CREATE);
let game;
for (const player of players.slice(1)) game = await run(player, JOIN, { id });

while (!game.result) {
  const player = players[game.waitingFor[0].seat];
  const { legalMoves, version } = await run(player, LOOK, { id });
  const { move } = legalMoves[Math.floor(Math.random() * legalMoves.length)];
  const input = { gameId: id, move, version, idempotencyKey: crypto.randomUUID() };
  ({ game } = await run(player, MOVE, { input }));
}

console.log(`Team ${game.result.winner} won at version ${game.version}.`);
console.log(`${base}/v1/games/${id}`);
