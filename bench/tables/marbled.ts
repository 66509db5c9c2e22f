/** Tables on our service, over either API. */
import { randomUUID } from 'node:crypto';
import { defer } from '../../test/faults/cleanup.js';
import { ENTRY_FIELDS } from '../../test/faults/entry-fields.js';
import { type GraphqlSocket, graphqlSocket } from '../support/graphql-socket.js';
import { events, json, text } from '../support/http.js';
import { type Script, SEATS, TOCK } from '../support/scripts.js';
import { Table } from './table.js';

const MAKE_MOVE = `mutation ($input: MakeMoveInput!) {
  makeMove(input: $input) { entry { ${ENTRY_FIELDS} } }
}`;

const GAME_EVENTS = `subscription ($gameId: ID!, $after: Int) {
  gameEvents(gameId: $gameId, after: $after) { ${ENTRY_FIELDS} }
}`;

const socketsByToken = new Map<string, GraphqlSocket>();

function restWith(name: string, moreHeaders = {}) {
  return {
    name,

    move(url: string, token: string, { gameId, idempotencyKey, ...body }) {
      const headers = { 'idempotency-key': idempotencyKey, ...moreHeaders };
      return text(`${url}/v1/games/${gameId}/moves`, { token, headers, body });
    },

    /** Gives the function that hangs up. */
    follow(url: string, token: string, { gameId, after }, hear) {
      const stream = `${url}/v1/games/${gameId}/stream?after=${after}`;
      return events(stream, { token }, (data) => hear(JSON.parse(data)));
    },
  };
}

export const rest = restWith('REST with SSE');
export const minimalRest = restWith('REST with minimal answers', { prefer: 'return=minimal' });

/** Mutations go over HTTP and subscriptions over a WebSocket, as most clients split them. */
export const graphql = {
  name: 'GraphQL with subscriptions',

  async move(url: string, token: string, input) {
    const body = { query: MAKE_MOVE, variables: { input } };
    const { errors } = await json(`${url}/graphql`, { token, body });
    if (errors) throw new Error(JSON.stringify(errors));
  },

  async follow(url: string, token: string, variables, hear) {
    const socket = await graphqlSocket(url, token);
    socket.start(GAME_EVENTS, variables, (data) => hear(data.gameEvents));
    socketsByToken.set(token, socket);
    return () => {
      socketsByToken.delete(token);
      socket.hangUp();
    };
  },
};

/** A seat's moves go over the WebSocket that it follows the game by, as the peer's do. */
export const graphqlOverSocket = {
  name: 'GraphQL over one WebSocket',

  move(_url: string, token: string, input) {
    return new Promise((resolve) => socketsByToken.get(token).start(MAKE_MOVE, { input }, resolve));
  },

  follow: graphql.follow,
};

/** Registers four players, and gives their tokens. */
export function foursome(url: string): Promise<string[]> {
  const register = (seat: number) => json(`${url}/v1/players`, { body: { name: `Seat ${seat}` } });
  return Promise.all(SEATS.map(async (seat) => (await register(seat)).token));
}

/** Makes a game of Tock and seats these players in order. With four, it starts. */
export async function seatGame(url: string, [host, ...guests]: string[], settings = {}) {
  let game = await json(`${url}/v1/games`, { token: host, body: { ruleset: TOCK, ...settings } });
  for (const token of guests) {
    game = await json(`${url}/v1/games/${game.id}/join`, { token, body: { invite: game.invite } });
  }
  return game;
}

export async function marbledTable(url: string, api, script: Script) {
  const tokens = await foursome(url);
  const { id: gameId, version } = await seatGame(url, tokens, { seed: script.seed });
  const table = new Table(script, ({ seat, move }, index) => {
    const idempotencyKey = randomUUID();
    return api.move(url, tokens[seat], { gameId, move, version: version + index, idempotencyKey });
  });
  // Each seat asks for the entry that started the game too: it shows that the stream is open.
  for (const seat of SEATS) {
    await new Promise<void>((resolve, reject) => {
      const hear = (entry) =>
        entry.version === version ? resolve() : entry.move && table.hear(seat, entry.move);
      api.follow(url, tokens[seat], { gameId, after: version - 1 }, hear).then(defer, reject);
    });
  }
  return Object.assign(table, { gameId, tokens });
}
