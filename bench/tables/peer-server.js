// boardgame.io on Postgres, playing our engine's four-seat Tock with hidden hands.
import { createRequire } from 'node:module';
import { fairChance, seedFromText } from '../../dist/src/decks/fair-chance.js';
import * as engine from '../../dist/src/engine/index.js';

// Its server is CommonJS, and only the same build of Immer can read its drafts.
const require = createRequire(import.meta.url);
const { PostgresStore } = require('bgio-postgres');
const { INVALID_MOVE } = require('boardgame.io/core');
const { Origins, Server } = require('boardgame.io/server');
const { original } = require('immer');

const chanceOf = (seed, draws) => fairChance({ seed, entropy: [] }, draws);

function play({ G, events }, text) {
  // The engine is pure, so it is spared the cost of reading through Immer's proxies.
  const { seed, state } = original(G);
  const written = engine.parseMove(text);
  const outcome = written && engine.decide(state, written, chanceOf(seed, state.draws));
  if (!outcome || engine.isRefusal(outcome)) return INVALID_MOVE;
  const { turn } = outcome.state;
  if (turn !== null && turn !== state.turn) events.endTurn({ next: String(turn) });
  return { seed, state: outcome.state };
}

const tock = {
  name: 'tock',
  minPlayers: 4,
  maxPlayers: 4,
  // No move can be taken back, so no undo stack is kept or stored.
  disableUndo: true,
  setup(_context, { ruleset, seed: text }) {
    const seed = seedFromText(text);
    return { seed, state: engine.start(engine.initialState(ruleset), chanceOf(seed, 0)).state };
  },
  // A move that reads secret state runs on the server alone.
  moves: { play: { move: play, client: false } },
  turn: { order: { first: ({ G }) => G.state.turn, next: ({ G }) => G.state.turn } },
  playerView: ({ G, playerID }) => engine.viewFor(G.state, playerID ? +playerID : 'spectator'),
  endIf: ({ G }) => G.state.result ?? undefined,
};

// It gets as many connections as our service has, and logs no SQL.
const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
const server = Server({ games: [tock], db, origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`boardgame.io is listening on http://127.0.0.1:${appServer.address().port}`);
