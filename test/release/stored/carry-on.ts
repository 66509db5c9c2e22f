/** What the players of a release do next, once today's service has their data. */
import assert from 'node:assert/strict';
import { playOn } from '../playing.js';
import { CREDENTIALS } from './fill.js';

export async function carryOn(sdk, url, stored) {
  const visitor = new sdk.MarbledClient({ baseUrl: url, retries: 0 });
  const here = (players) => players.map((it) => ({ ...it, client: visitor.withToken(it.token) }));
  const [ann, bob, cyd] = here(stored.players);
  const { running, withBot, paused, waiting, forked, imported } = stored.games;

  assert.equal((await visitor.signIn(CREDENTIALS)).id, ann.id);

  await bob.client.joinGame(waiting.id);
  await cyd.client.joinGame(waiting.id, { invite: waiting.invite });
  // These are left running, so that the rebuild has games that both programs wrote to.
  for (const [id, players, moves] of [
    [waiting.id, stored.players, 7],
    [running.id, running.players, 45],
    [withBot.id, withBot.players, 5],
  ]) {
    const { version } = await here(players)[0].client.game(id);
    assert((await playOn(id, here(players), moves)).version >= version + moves);
  }

  const [{ deadline }] = (await bob.client.resumeGame(paused.id)).waitingFor;
  const hoursLeft = (Date.parse(deadline) - Date.now()) / 3_600_000;
  assert.equal(Math.round(hoursLeft), 24);

  for (const { id, players, commitment } of [paused, forked]) {
    assert.equal((await playOn(id, here(players))).result.reason, 'home');
    const record = await bob.client.exportGame(id);
    assert.equal((await sdk.checkDeal(record, { commitment })).verdict, 'fair');
    // An import replays every draw and move, so a state that was misread on the way shows here.
    assert.equal((await bob.client.importGame(record)).version, record.entries.length);
  }

  assert.equal((await bob.client.importGame(stored.record)).version, stored.record.entries.length);
  const bots = [{ seat: 1, level: 'easy' }];
  const at = Math.ceil(stored.record.entries.length / 2);
  const fork = await cyd.client.forkGame(imported.id, { at, bots });
  assert((await playOn(fork.id, [cyd], 3)).version > fork.version);
}

/** Ends the game that has run under both programs and through a rebuild, and gives its record. */
export async function endRunningGame(sdk, url, { games: { running } }) {
  const players = running.players.map((it) => ({
    ...it,
    client: new sdk.MarbledClient({ baseUrl: url, token: it.token, retries: 0 }),
  }));
  await playOn(running.id, players, 5);
  for (const { client } of [players[0], players[2]]) await client.resignGame(running.id);
  return players[0].client.exportGame(running.id);
}
