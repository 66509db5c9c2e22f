/** Has a release store one of everything, through its own SDK. */
import { begin, DICE, DUEL, playerOnTurn, playOn, signUp, TOCK } from '../playing.js';
import { exchange } from './answers.js';
import { askEverything } from './questions.js';
import { expectEveryEvent, fillRareEvents } from './rare-events.js';

export const CREDENTIALS = { login: 'ann', password: 'four marbles home' };

/** Long enough for the release to have stopped before it passes. */
const SHORT_TURN_SECONDS = 4;

export async function fill(sdk, url, hookUrl, eventTypes) {
  const visitor = new sdk.MarbledClient({ baseUrl: url, retries: 0 });
  const players = [];
  for (const name of ['Ann', 'Bob', 'Cyd', 'Dée']) players.push(await signUp(visitor, name));
  const [ann] = players;

  const parts = await Promise.all([fillGames(visitor, players), fillRareEvents(players)]);
  const games = Object.assign(...parts);
  await expectEveryEvent(games, eventTypes);
  const fixed = [...(await keyedRequests(url, games)), ...(await fillAccount(visitor, url, ann))];
  const review = await exchange(url, {
    token: ann.token,
    path: `/v1/games/${games.finished.id}/review`,
  });
  // These are the bots' opinion, which a rebuild asks of today's bots.
  delete review.answer.body.betterMoves;
  // The first release may count the winning move among these, which no later one does.
  const { standings, turningPoints } = review.answer.body;
  if (turningPoints.at(-1)?.version === standings.at(-1).version)
    delete review.answer.body.turningPoints;
  fixed.push(review);
  const record = await ann.client.exportGame(games.finished.id);
  const answers = await askEverything(url, { players, games });
  // Last, and with players of their own: these change as soon as any service runs.
  const unsettled = await fillUnsettled(visitor, hookUrl);
  return { players, games, record, answers, fixed, unsettled };
}

async function fillGames(visitor, [ann, bob, cyd, dee]) {
  const finished = await begin({ ruleset: DUEL, metadata: { note: 'café ♠' } }, [ann, bob]);
  const running = await begin({ ruleset: TOCK }, [ann, bob, cyd, dee], 67);
  const withBot = await begin({ ruleset: DICE, bots: [{ seat: 1, level: 'easy' }] }, [cyd], 9);

  const paused = await begin({ ruleset: DUEL, turnSeconds: 86_400 }, [bob, cyd], 55);
  for (const { client } of paused.players) await client.pauseGame(paused.id);

  const waiting = await begin({ ruleset: TOCK, visibility: 'public' }, [dee, ann], 0);
  await dee.client.invitePlayer(waiting.id, { playerId: bob.id });
  const cancelled = await begin({ ruleset: DICE }, [bob], 0);
  await bob.client.cancelGame(cancelled.id);

  const leaver = await signUp(visitor, 'Eve');
  const deserted = { ...(await begin({ ruleset: DICE }, [dee, leaver], 6)), players: [dee] };
  await leaver.client.deleteMe();

  const { version } = await ann.client.game(finished.id);
  const fork = await ann.client.forkGame(finished.id, { at: version - 40 });
  await bob.client.joinGame(fork.id, { invite: fork.invite });
  await playOn(fork.id, [ann, bob], 2);
  const forked = { id: fork.id, commitment: fork.commitment, players: [ann, bob] };

  const copy = await cyd.client.importGame(await ann.client.exportGame(finished.id));
  const imported = { id: copy.id, players: [cyd] };
  return { finished, running, withBot, paused, waiting, cancelled, deserted, forked, imported };
}

/** Each of these, sent again, must get its first answer and do nothing. */
async function keyedRequests(url, { running, finished }) {
  const [{ token, client }] = running.players;
  const mover = playerOnTurn(await client.game(running.id), running.players);
  const { legalMoves, version } = await mover.client.game(running.id);
  const move = { move: legalMoves[0].move, version };
  const requests = [
    { token: mover.token, path: `/v1/games/${running.id}/moves`, body: move },
    { token, path: '/v1/games', body: { ruleset: DICE, metadata: { b: 1, a: [2] } } },
    { token, path: `/v1/games/${finished.id}/fork`, body: { at: 10 } },
    { token, path: '/v1/games/import', body: await client.exportGame(finished.id) },
  ].map((request, index) => ({ ...request, method: 'POST', key: `key-${index}` }));

  const input = { ruleset: DUEL, idempotencyKey: 'key-graphql' };
  const query = 'mutation ($input: CreateGameInput!) { createGame(input: $input) { id version } }';
  requests.push({ token, method: 'POST', path: '/graphql', body: { query, variables: { input } } });

  const exchanges = [];
  for (const request of requests) exchanges.push(await exchange(url, request));
  return exchanges;
}

async function fillAccount(visitor, url, { client }) {
  await client.setCredentials(CREDENTIALS);
  const revoked = await visitor.signIn(CREDENTIALS);
  await client.revokeOtherTokens();
  const second = await visitor.signIn(CREDENTIALS);
  const refusal = await exchange(url, { token: revoked.token, path: '/v1/me', status: 401 });
  return [
    { ...refusal, answer: { status: 401, body: { code: refusal.answer.body.code } } },
    await exchange(url, { token: second.token, path: '/v1/me' }),
  ];
}

/** A deadline that is about to pass, and a notice that the receiver has not taken. */
async function fillUnsettled(visitor, hookUrl) {
  const players = [await signUp(visitor, 'Fay'), await signUp(visitor, 'Gus')];
  const { secret } = await players[0].client.createWebhook({ url: hookUrl });
  const input = { ruleset: DUEL, turnSeconds: SHORT_TURN_SECONDS, onTimeout: 'resign' };
  return { ...(await begin(input, players, 0)), secret };
}
