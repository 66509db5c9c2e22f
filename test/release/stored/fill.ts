/** Has a release store one of everything, through its own SDK. */
import { begin, DICE, DUEL, playerOnTurn, playOn, signUp, TOCK } from '../playing.js';
import { exchange } from './answers.js';
import { fillFeatures } from './features.js';
import { askAllPages, askEverything } from './questions.js';
import { expectEveryEvent, fillHouseEvents, fillRareEvents } from './rare-events.js';
import { leaveUnsettled } from './unsettled.js';

export const CREDENTIALS = { login: 'ann', password: 'four marbles home' };

export async function fill(release, sdk, url, around) {
  const visitor = new sdk.MarbledClient({ baseUrl: url, retries: 0 });
  const players = [];
  for (const name of ['Ann', 'Bob', 'Cyd', 'Dée']) players.push(await signUp(visitor, name));
  const [ann] = players;

  const parts = await Promise.all([fillGames(visitor, players), fillRareEvents(players)]);
  const games = Object.assign(...parts);
  const features = release.hasFeatures ? await fillFeatures(visitor, around) : null;
  if (features) Object.assign(games, await fillHouseEvents(players));
  await expectEveryEvent({ ...games, ...features?.games }, release);
  const fixed = [...(await keyedRequests(url, games)), ...(await fillAccount(visitor, url, ann))];
  const review = await exchange(url, {
    token: ann.token,
    path: `/v1/games/${games.finished.id}/review`,
  });
  // The first release may count the winning move among these, which no later one does.
  const { standings, turningPoints } = review.answer.body;
  if (turningPoints.at(-1)?.version === standings.at(-1).version)
    delete review.answer.body.turningPoints;
  // The rest is the bots' opinion, which a rebuild asks of today's bots.
  const seats = review.answer.body.seats.map(({ luck, ...counts }) => counts);
  fixed.push({ ...review, answer: { status: 200, body: { seats } } });
  const record = await ann.client.exportGame(games.finished.id);
  const answers = await askEverything(url, { players, games });
  if (features) {
    answers.push(
      ...(await askEverything(url, { players: features.people, games: features.games })),
    );
    answers.push(...(await askAllPages(url, features.questions)));
    // It runs down while the vacation lasts.
    for (const { answer } of answers) delete answer.body.vacationSecondsLeft;
  }
  const unsettled = await leaveUnsettled(visitor, around, release.hasFeatures);
  return { players, games, record, answers, review, fixed, features, unsettled };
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
  const fork = await ann.client.forkGame(finished.id, { at: Math.ceil(version / 2) });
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
