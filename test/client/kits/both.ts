// A program of someone who installed both kits. It must compile under strict checking, and run.
import assert from 'node:assert/strict';
import { type CallOptions, type Game, MarbledClient, type Me, viewOf } from 'marbled-client';
import {
  hasTurn,
  isRefusal,
  judge,
  marblesAfter,
  movesIn,
  movesInView,
  parseMove,
  rulesFor,
  rulesOf,
  teamOf,
  unplayableIn,
} from 'marbled-engine';
import { chooseMove } from 'marbled-engine/bots';
import { LocalGame } from 'marbled-engine/local';

class CountingClient extends MarbledClient {
  calls = 0;

  override me(options?: CallOptions): Promise<Me> {
    this.calls++;
    return super.me(options);
  }

  get address(): string {
    return this.http.settings.baseUrl;
  }
}

const baseUrl = process.argv[2] ?? '';
const { token } = await new MarbledClient({ baseUrl }).registerPlayer({ name: 'South' });
const client = new CountingClient({ baseUrl, token });
assert.equal((await client.me()).name, 'South');
assert.deepEqual([client.calls, client.address], [1, `${baseUrl}/`]);
assert(client instanceof MarbledClient);

function expectAgreement(game: Game): void {
  const moves = movesIn(rulesFor(game.ruleset), game.position);
  assert.deepEqual(moves, game.legalMoves);
  assert.deepEqual(movesInView(viewOf(game)), moves);
  assert.deepEqual(unplayableIn(rulesOf(game), game.position, game.legalMoves), game.unplayable);
}

const waiting = await client.createGame({ ruleset: { game: 'tock', seats: 4 } });
assert.equal(waiting.position.turn, null);
expectAgreement(waiting);

const { id } = await client.seatBots(waiting.id);
let moves = 0;
for await (const { game } of client.gameEvents(id, { include: 'game' })) {
  const [move] = game.legalMoves;
  if (!move) continue;
  expectAgreement(game);
  assert.equal(teamOf(game.ruleset, 0), game.seats[0]?.team);
  const written = parseMove(move.move);
  assert(written && hasTurn(game.position));
  assert(!isRefusal(judge(rulesOf(game), game.position, written)));
  const { game: next } = await client.makeMove(game, move);
  assert.deepEqual(marblesAfter(game.position.marbles, move), next.position.marbles);
  if (++moves >= 10 && next.position.hand.length > 0) break;
}

// The hand is still there, but no seat is on turn to play it.
const ended = await client.resignGame(id);
assert(ended.position.hand.length > 0 && ended.position.turn === null);
expectAgreement(ended);

const local = LocalGame.create({ ruleset: { game: 'marbles', seats: 2 } });
while (!local.result) local.move(chooseMove('easy', local.view('all'), Math.random));
assert.equal(local.record().status, 'finished');

assert.throws(() => rulesFor({ ...ended.ruleset, game: 'ludo' }), RangeError);
console.log(`The kits agreed on ${moves} moves.`);
