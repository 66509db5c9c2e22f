/** Tables on boardgame.io. They speak its protocol directly, sparing it its client's reducer. */
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { defer } from '../../test/faults/cleanup.js';
import { json } from '../support/http.js';
import { type Script, SEATS, TOCK } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { Table } from './table.js';

export function startPeer(postgres) {
  return startServer(postgres, [join(import.meta.dirname, 'peer-server.js')]);
}

export async function peerTable(url: string, script: Script) {
  const { matchID } = await json(`${url}/games/tock/create`, {
    body: { numPlayers: SEATS.length, setupData: { ruleset: TOCK, seed: script.seed } },
  });
  const seats = [];
  const table = new Table(script, ({ seat, move }, stateID) => {
    const { socket, playerID, credentials } = seats[seat];
    const payload = { type: 'play', args: [move], playerID, credentials };
    socket.emit('update', { type: 'MAKE_MOVE', payload }, stateID, matchID, playerID);
  });

  for (const seat of SEATS) {
    const playerID = String(seat);
    const body = { playerID, playerName: `Seat ${seat}` };
    const { playerCredentials } = await json(`${url}/games/tock/${matchID}/join`, { body });
    const socket = io(`${url}/tock`, { transports: ['websocket'], forceNew: true });
    defer(() => socket.close());
    socket.on('update', (_matchID, _state, [{ action }]) =>
      table.hear(seat, action.payload.args[0]),
    );
    seats.push({ socket, playerID, credentials: playerCredentials });
  }
  // Joins and connections rewrite the same metadata, so they must not overlap.
  for (const { socket, playerID, credentials } of seats) {
    socket.emit('sync', matchID, playerID, credentials, SEATS.length);
    await new Promise((resolve) => socket.once('sync', resolve));
  }
  return table;
}
