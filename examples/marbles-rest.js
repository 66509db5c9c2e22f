// Two players play a game of Marbles to its winner, over REST alone.
// Usage: node examples/marbles-rest.js [URL]
const base = process.argv[2] ?? 'http://127.0.0.1:3000';

async function call(player, method, path, body) {
  const response = await fetch(`${base}/v1${path}`, {
    method,
    headers: {
      'content-type': 'application/json',
      'idempotency-key': crypto.randomUUID(),
      ...(player && { authorization: `Bearer ${player.token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

const players = [
  await call(null, 'POST', '/players', { name: 'South' }),
  await call(null, 'POST', '/players', { name: 'North' }),
];
const ruleset = { game: 'marbles', seats: 2, mode: 'one-die' };
const { id } = await call(players[0], 'POST', '/games', { ruleset, visibility: 'public' });
let game = await call(players[1], 'POST', `/games/${id}/join`);

while (game.status === 'playing') {
  const player = players[game.waitingFor[0].seat];
  const { legalMoves, version } = await call(player, 'GET', `/games/${id}`);
  const { move } = legalMoves[Math.floor(Math.random() * legalMoves.length)];
  ({ game } = await call(player, 'POST', `/games/${id}/moves`, { move, version }));
}

console.log(`${players[game.result.winner].name} won at version ${game.version}.`);
console.log(`${base}/v1/games/${id}`);
