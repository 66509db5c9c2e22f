import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { defer } from './cleanup.js';
import type { Load } from './load.js';
import { until } from './rig.js';

/** Long enough for an attempt that died with its instance to be given up and made again. */
const PATIENCE_MS = 60_000;

interface Notice {
  type: string;
  gameId: string;
  version: number;
}

/** Takes the webhooks of each table's host. */
export class Receiver {
  url = '';
  private readonly notices: Notice[] = [];

  static async start() {
    const receiver = new Receiver();
    const server = createServer((request, response) => {
      json(request).then(
        (notice) => response.end(() => receiver.notices.push(notice as Notice)),
        () => response.destroy(),
      );
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    defer(() => server.close().closeAllConnections());
    receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    return receiver;
  }

  /** Waits for a notice of something that no client has heard of yet. */
  hearsNews(load: Load) {
    const heard = new Map(load.games.map(([host]) => [host.gameId, host.version]));
    const isNews = ({ gameId, version }: Notice) => version > (heard.get(gameId) ?? 0);
    return until('a webhook brings news', () => this.notices.some(isNews), PATIENCE_MS);
  }

  /** The findings: each start and end of a game that its host was never told of. */
  async missing(load: Load) {
    const owed = load.games.flatMap(([{ gameId }]) => [
      `game-started ${gameId}`,
      `game-ended ${gameId}`,
    ]);
    const lacking = () => {
      const told = new Set(this.notices.map((it) => `${it.type} ${it.gameId}`));
      return owed.filter((it) => !told.has(it));
    };
    await until('every notice comes', () => lacking().length === 0, PATIENCE_MS).catch(() => null);
    return lacking().map((detail) => ({ kind: 'undelivered', detail }));
  }
}
