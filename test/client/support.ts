import { MarbledClient } from '../../src/client/index.js';

export async function signUp(service, name = 'Player', options = {}) {
  const visitor = new MarbledClient({ baseUrl: service.url });
  const { token } = await visitor.registerPlayer({ name });
  return new MarbledClient({ baseUrl: service.url, token, ...options });
}

/** A game among bots, followed to its end. */
export async function botsPlay(client, ruleset, input = {}) {
  const bots = Array.from({ length: ruleset.seats }, (_, seat) => ({ seat, level: 'easy' }));
  return toTheEnd(client, await client.createGame({ ruleset, seat: null, bots, ...input }));
}

export async function toTheEnd(client, game) {
  await collect(client.gameEvents(game.id));
  return client.game(game.id);
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** A client whose requests get `answers` in turn, and which notes its waits in place of waiting. */
export function scriptedClient(answers, options = {}) {
  const [requests, waits] = [[], []];
  const client = new MarbledClient({
    baseUrl: 'http://127.0.0.1',
    fetch: async (request) =>
      answers[Math.min(requests.push(request), answers.length) - 1](request),
    sleep: async (ms) => void waits.push(ms),
    ...options,
  });
  return { client, requests, waits };
}

export const ok = (body) => () => Response.json(body);
export const lost = () => Promise.reject(new TypeError('fetch failed'));
export const problem =
  (status, code, headers = {}) =>
  () =>
    Response.json({ status, code, detail: 'No.' }, { status, headers });
export const never = ({ signal }) =>
  new Promise((_, fail) => signal.addEventListener('abort', () => fail(signal.reason)));
