import { createInterface } from 'node:readline';
import { checkDeal, isApiError, MarbledClient } from 'marbled/client';

const guest = new MarbledClient({ baseUrl: process.argv[2] ?? 'http://127.0.0.1:3000' });
const me = await guest.registerPlayer({ name: 'Learner' });
const client = guest.withToken(me.token);

const { id, ruleset, commitment } = await client.createGame({
  ruleset: { game: 'tock', seats: 4 },
  bots: [1, 2, 3].map((seat) => ({ seat, level: 'easy' })),
});

const board = await client.board(ruleset);

function draw({ position }) {
  const reach = Math.ceil(board.radius);
  const rows = Array.from({ length: 2 * reach + 1 }, () => Array(2 * reach + 1).fill(' '));
  const put = ({ x, y }, sign) => (rows[Math.round(y) + reach][Math.round(x) + reach] = sign);

  for (const hole of board.holes) if (hole.kind !== 'base') put(hole, '·');
  for (const [seat, marbles] of position.marbles.entries()) {
    for (const [marble, at] of marbles.entries()) {
      const hole = board.holes.find((it) => it.id === at);
      put(hole.kind === 'base' ? board.seats[seat].baseSpots[marble] : hole, seat);
    }
  }
  console.log(rows.map((row) => row.join(' ')).join('\n'));
}

function tell({ events }) {
  for (const event of events) {
    if (event.type === 'CardPlayed') console.log(`Seat ${event.seat} plays ${event.card}.`);
    if (event.type === 'MarbleMoved') console.log(`  ${event.from} → ${event.to}`);
    if (event.type === 'MarbleCaptured') console.log(`  Seat ${event.seat} loses a marble.`);
    if (event.type === 'GameEnded') console.log(`Team ${event.winner} wins.`);
  }
}

const keyboard = createInterface({ input: process.stdin });
const lines = keyboard[Symbol.asyncIterator]();

async function takeTurn(game) {
  draw(game);
  console.log(`Your hand: ${game.position.hand.join(' ')}`);
  for (const { card, detail } of game.unplayable) console.log(`  ${card}: ${detail}`);
  for (const [index, { move }] of game.legalMoves.entries()) console.log(`${index}) ${move}`);

  for (;;) {
    console.log('Type a number or a move:');
    const { value: typed, done } = await lines.next();
    if (done) return client.resignGame(id);
    try {
      return await client.makeMove(game, game.legalMoves[Number(typed)]?.move ?? typed);
    } catch (error) {
      if (!isApiError(error, 'ILLEGAL_MOVE') && !isApiError(error, 'INVALID_INPUT')) throw error;
      console.log(error.message);
    }
  }
}

for await (const entry of client.gameEvents(id, { include: 'game' })) {
  tell(entry);
  if (entry.game.legalMoves.length > 0) await takeTurn(entry.game);
}
keyboard.close();

const check = await checkDeal(await client.exportGame(id), { commitment });
console.log(`The deal was ${check.verdict}.`);
