// Runs a club's season as a round robin with one key, and prints its table. See docs/tournaments.md.
// Usage: MARBLED_KEY=mbk_… node examples/club-season.js [URL] [SEASON] [MEMBER…]
import { MarbledClient } from 'marbled/client';

const [baseUrl = 'http://127.0.0.1:3000', name = 'Spring', ...named] = process.argv.slice(2);
const club = new MarbledClient({ baseUrl, token: process.env.MARBLED_KEY });
const members = named.length > 0 ? named : ['Ann', 'Bo', 'Cy', 'Di'];
// These rules make a game short.
const house = { holesPerSide: 10, headStart: true, jumpInHome: true };
const ruleset = { game: 'marbles', seats: 2, mode: 'cards', house };

/** Real members would play from their own devices. Here the key plays for both, at random. */
async function play({ gameId }) {
  let game = await club.game(gameId);
  const pair = game.seats.map(({ externalId }) => externalId);
  while (game.status === 'playing') {
    const { seat } = game.waitingFor[0];
    const member = club.actingAs(pair[seat]);
    if (game.you !== seat) game = await member.game(game.id);
    const { move } = game.legalMoves[Math.floor(Math.random() * game.legalMoves.length)];
    ({ game } = await member.makeMove(game, move));
  }
  console.log(`${pair.join(' v ')}: ${pair[game.result.winner]} wins`);
}

const season = await club.createTournament({
  name,
  ruleset,
  format: 'round-robin',
  turnSeconds: 86_400,
});
for (const member of members) {
  await club.putAppPlayer(member, { name: member });
  await club.enterTournament(season.id, { externalIds: [member] });
}
await club.startTournament(season.id);
console.log(`Anyone can follow it at ${baseUrl}/#/tournaments/${season.id}?watch=${season.watch}`);

// The service pairs each round and makes its games. The stream ends with the season.
for await (const { type, round } of club.tournamentEvents(season.id)) {
  if (type !== 'round-began') continue;
  const { items } = await club.tournamentRounds(season.id, { after: round - 1, limit: 1 }).page();
  console.log(`Round ${round}`);
  await Promise.all(items[0].pairings.map(play));
}

const print = (first, ...counts) =>
  console.log(first.padEnd(24) + counts.map((it) => String(it).padStart(10)).join(''));
console.log();
print(name, 'games', 'points', 'tie-break');
for await (const { rank, entrant, games, points, tieBreak } of club.tournamentStandings(season.id))
  print(`${rank}. ${entrant.name}`, games, points, tieBreak);
