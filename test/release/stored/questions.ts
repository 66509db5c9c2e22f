import { exchange } from './answers.js';

const GAME_QUERY = `query ($id: ID!) {
  game(id: $id) { status version paused seats { cards hand } legalMoves { move } } }`;

/** Asks for all that the players can see of themselves and their games, and keeps the answers. */
export async function askEverything(url, { players, games }) {
  const exchanges = [];
  const ask = async (request) => {
    exchanges.push(await exchange(url, request));
    return exchanges.at(-1).answer.body;
  };

  await ask({ path: '/v1/games?status=waiting' });
  for (const { id, token } of players) {
    for (const path of ['', '/tokens', '/games', '/games?turn=mine'])
      await ask({ token, path: `/v1/me${path}` });
    await ask({ path: `/v1/players/${id}/stats` });
  }

  for (const { id, players: seated, isHidden } of Object.values(games)) {
    const path = `/v1/games/${id}`;
    for (const { token } of seated) await ask({ token, path });
    const [{ token }] = seated;
    const { version, watch, result } = await ask({ token, path });
    if (watch && !isHidden) await ask({ path: `${path}?watch=${watch}` });
    // Around a checkpoint, and between the last one and the present.
    for (const at of [1, 49, 50, 51, version - 1].filter((it) => it >= 1 && it < version))
      await ask({ token, path: `${path}?at=${at}` });
    for (const part of ['/log?limit=1000', '/deck', '/export'])
      await ask({ token, path: path + part });
    if (result)
      for (const part of ['?view=all', '/deck/proof']) await ask({ token, path: path + part });
    const body = { query: GAME_QUERY, variables: { id } };
    await ask({ token, method: 'POST', path: '/graphql', body });
  }
  return exchanges;
}

/** Asks for each page of each answer, so that the release's cursors are kept too. */
export async function askAllPages(url, requests) {
  const exchanges = [];
  for (const request of requests) {
    exchanges.push(await exchange(url, request));
    for (let next; (next = exchanges.at(-1).answer.body.next);)
      exchanges.push(await exchange(url, { ...request, path: `${request.path}&after=${next}` }));
  }
  return exchanges;
}
