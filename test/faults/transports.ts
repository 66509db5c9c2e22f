/** One try at a call or a stream, over each API. Trying again is the client's business. */
import { createParser } from 'eventsource-parser';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { ENTRY_FIELDS } from './entry-fields.js';

const LONGEST_ANSWER_MS = 60_000;

export const UNREACHED = 'no answer';

/** Gives the body, and `code` unless it succeeded. */
export async function call(
  url: string,
  { token = '', key = '', body = undefined, method = body ? 'POST' : 'GET' } = {},
) {
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { 'idempotency-key': key }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(LONGEST_ANSWER_MS),
    });
    const answer = response.status === 204 ? {} : await response.json();
    const failure = response.ok ? null : (answer.code ?? `status ${response.status}`);
    const code = answer.errors?.[0].extensions.code ?? failure;
    return { status: response.status, code, body: answer };
  } catch (error) {
    return { status: 0, code: error.name === 'TimeoutError' ? 'hung' : UNREACHED, body: null };
  }
}

/** Gives the body of a call that must succeed at its first try. */
export async function succeed(url: string, request = {}) {
  const { code, body } = await call(url, request);
  if (code) throw new Error(`${url} met ${code}: ${body?.detail}`);
  return body;
}

export const rest = {
  move: (url: string, { gameId, token, key, move, version }) =>
    call(`${url}/v1/games/${gameId}/moves`, { token, key, body: { move, version } }),

  async listen(url: string, { gameId, token, after, signal }, hear) {
    const response = await fetch(`${url}/v1/games/${gameId}/stream?include=game`, {
      headers: { authorization: `Bearer ${token}`, 'last-event-id': String(after) },
      signal,
    });
    if (!response.ok) return (await response.json()).code;
    let code = null;
    const parser = createParser({
      onEvent: ({ data }) => hear(JSON.parse(data)),
      onComment: (text) => (code = text.startsWith('{') ? JSON.parse(text).code : code),
    });
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) parser.feed(text);
    return code;
  },
};

const MAKE_MOVE = `mutation ($input: MakeMoveInput!) {
  makeMove(input: $input) { entry { ${ENTRY_FIELDS} } }
}`;

const GAME_EVENTS = `subscription ($gameId: ID!, $after: Int) {
  gameEvents(gameId: $gameId, after: $after) { ${ENTRY_FIELDS} game { status you seats { away hand } legalMoves { move } } }
}`;

export const graphql = {
  async move(url: string, { token, key, ...input }) {
    const body = { query: MAKE_MOVE, variables: { input: { ...input, idempotencyKey: key } } };
    const answer = await call(`${url}/graphql`, { token, body });
    return { ...answer, body: answer.body?.data?.makeMove };
  },

  async listen(url: string, { gameId, token, after, signal }, hear) {
    const client = createClient({
      url: `${url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${token}` },
      retryAttempts: 0,
    });
    const results = client.iterate({ query: GAME_EVENTS, variables: { gameId, after } });
    signal.addEventListener('abort', () => results.return());
    try {
      for await (const { data, errors } of results) {
        if (errors) return errors[0].extensions.code;
        hear(data.gameEvents);
      }
      return null;
    } catch (error) {
      if (Array.isArray(error)) return error[0].extensions.code;
      if (error.code === 4500) return 'INTERNAL';
      throw error;
    }
  },
};
