import assert from 'node:assert/strict';
import { DUEL, playOn, signUp, TOCK } from './playing.js';

async function first(items) {
  for await (const item of items) return item;
}

/** Calls every method of an SDK as a program would, and checks what each gives. */
export async function tour(sdk, visitor, hookUrl) {
  const [ann, bob] = [await signUp(visitor, 'Ann'), await signUp(visitor, 'Bob')];
  await tourRules(visitor);
  await tourLobby(ann, bob);
  await tourHistories(sdk, ann, await tourPlay(sdk, ann, bob));
  await tourAccount(sdk, visitor, ann, hookUrl);
}

async function tourRules(visitor) {
  const [ruleset] = await visitor.rulesets({ limit: 10 }).all();
  assert.equal((await visitor.board(ruleset)).seats.length, ruleset.seats);
  assert((await visitor.decks().all()).length > 0);
  const marbles = [0, 1, 2, 3].map((seat) => Array(4).fill(`b${seat}`));
  const position = { marbles, turn: 0, hand: ['AH'] };
  assert.equal((await visitor.analysis({ ruleset: TOCK, position })).legalMoves[0].card, 'AH');
}

async function tourLobby(ann, bob) {
  const { id, invite } = await ann.client.createGame({ ruleset: TOCK, visibility: 'public' });
  assert((await bob.client.games({ status: 'waiting' }).all()).some((it) => it.id === id));
  assert.equal((await bob.client.gameByInvite(invite)).id, id);
  assert.notEqual((await ann.client.replaceCodes(id)).invite, invite);
  assert.equal((await ann.client.invitePlayer(id, { playerId: bob.id })).invited.length, 1);
  assert.equal((await bob.client.joinGame(id, { seat: 2 })).you, 2);
  assert.equal((await bob.client.leaveGame(id)).seats[2].player, null);
  assert.notEqual((await ann.client.seatBots(id, { seat: 1 })).seats[1].bot, null);
  assert.equal((await ann.client.cancelGame(id)).result.reason, 'cancelled');
}

async function tourPlay({ isApiError }, ann, bob) {
  const { id, invite } = await ann.client.createGame({ ruleset: DUEL, hints: true, dealer: 1 });
  await bob.client.joinGame(id, { invite });
  assert.equal((await first(ann.client.myTurns())).gameId, id);
  assert.equal((await ann.client.myGames({ turn: 'mine' }).all())[0].id, id);

  const game = await ann.client.game(id);
  const { move } = await ann.client.hint(id);
  assert.equal((await ann.client.makeMove(game, move)).entry.version, game.version + 1);
  const isLate = (error) => isApiError(error, 'STALE_VERSION', 'NOT_YOUR_TURN');
  await assert.rejects(ann.client.makeMove(game, move), isLate);
  const next = await first(bob.client.gameEvents(id, { after: game.version }));
  assert.equal(next.version, game.version + 1);
  assert.equal((await ann.client.gameDeck(id)).commitment, game.commitment);

  await ann.client.pauseGame(id);
  assert.equal((await bob.client.pauseGame(id)).paused, true);
  assert.equal((await ann.client.resumeGame(id)).paused, false);
  assert.equal((await ann.client.reclaimSeat(id)).seats[0].away, false);
  await playOn(id, [ann, bob], 10);
  assert.equal((await ann.client.updateSeat(id, { autoPlay: true })).seats[0].autoPlay, true);
  const ended = await bob.client.resignGame(id);
  assert.equal(ended.result.winner, 0);
  return ended;
}

async function tourHistories({ checkDeal }, { id: playerId, client }, game) {
  const { id, commitment, version } = game;
  const record = await client.exportGame(id);
  assert.equal((await checkDeal(record, { commitment })).verdict, 'fair');
  assert.equal((await client.gameLog(id, { limit: 5 }).all()).length, version);
  assert.equal((await client.dealProof(id)).commitment, commitment);
  assert((await client.gameReview(id)).standings.length > 0);
  assert.match(await client.boardSvg(id), /<svg/);
  assert.deepEqual(await first(client.exportMyGames()), record);
  assert.equal((await client.playerStats(playerId)).wins, 1);
  assert.equal((await client.importGame(record)).origin, 'import');
  assert.equal((await client.forkGame(id, { at: 5 })).forkOf, id);
  assert.equal((await client.rematchGame(id)).rematchOf, id);
}

async function tourAccount({ isApiError }, visitor, { id, client }, url) {
  const credentials = { login: 'ann', password: 'four marbles home' };
  assert.equal((await client.renameMe({ name: 'Anne' })).name, 'Anne');
  assert.equal((await visitor.player(id)).name, 'Anne');
  assert.equal((await client.setCredentials(credentials)).login, 'ann');
  await visitor.signIn(credentials);
  await visitor.signIn(credentials);
  await client.revokeToken((await client.myTokens().all()).find((it) => !it.current).id);
  assert.equal((await client.myTokens().all()).length, 2);
  await client.revokeOtherTokens();
  assert.equal((await client.myTokens().all()).length, 1);
  assert.equal(typeof (await client.createTicket()).ticket, 'string');

  const hook = await client.createWebhook({ url });
  assert.deepEqual(await client.webhookDeliveries(hook.id).all(), []);
  await client.deleteWebhook(hook.id);
  assert.deepEqual(await client.myWebhooks().all(), []);

  await client.deleteMe();
  await assert.rejects(client.me(), (error) => isApiError(error, 'UNAUTHENTICATED'));
}
