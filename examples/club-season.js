// Runs a club's round-robin season with one key, and prints its table. See docs/results.md.
// Usage: MARBLED_KEY=mbk_… node examples/club-season.js [URL] [SEASON] [MEMBER…]
import { MarbledClient } from 'marbled/client';

const [baseUrl = 'http://127.0.0.1:3000', season = `season-${Date.now()}`, ...named] =
  process.argv.slice(2);
const club = new MarbledClient({ baseUrl, token: process.env.MARBLED_KEY });
const members = named.length > 0 ? named : ['Ann', 'Bo', 'Cy', 'Di'];
// These rules make a game short.
const house = { holesPerSide: 10, headStart: true, jumpInHome: true };
const ruleset = { game: 'marbles', seats: 2, mode: 'cards', house };

/** Real members would play from their own devices. Here the key plays for both, at random. */
async function play(pair) {
  const players = pair.map((externalId, seat) => ({ seat, externalId }));
  let game = await club.createGame({ ruleset, players, tags: [season] });
  while (game.status === 'playing') {
    const { seat } = game.waitingFor[0];
    const member = club.actingAs(pair[seat]);
    if (game.you !== seat) game = await member.game(game.id);
    const { move } = game.legalMoves[Math.floor(Math.random() * game.legalMoves.length)];
    ({ game } = await member.makeMove(game, move));
  }
  console.log(`${pair.join(' v ')}: ${pair[game.result.winner]} wins`);
}

for (const name of members) await club.putAppPlayer(name, { name });
const pairs = members.flatMap((home, index) =>
  members.slice(index + 1).map((away) => [home, away]),
);
await Promise.all(pairs.map(play));

const print = (name, ...counts) =>
  console.log(name.padEnd(24) + counts.map((it) => String(it).padStart(10)).join(''));
console.log();
print(season, 'games', 'wins', 'captures');
for await (const { player, games, wins, captures } of club.standings({ tag: season }))
  print(player.name, games, wins, captures);
