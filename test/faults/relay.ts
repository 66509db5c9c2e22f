import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** Stands between a service and Postgres on loopback, as a network and a name that can be moved. */
export async function startRelay(databaseUrl: string) {
  let target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();

  function carry(from: Socket, to: Socket) {
    sockets.add(from);
    from.setNoDelay().on('error', () => undefined);
    from.on('data', (bytes) => silenced.has(from) || to.write(bytes));
    from.on('end', () => silenced.has(from) || to.end());
    from.on('close', () => {
      sockets.delete(from);
      if (!silenced.has(from)) to.destroySoon();
    });
  }

  const server = createServer({ allowHalfOpen: true }, (client) => {
    const database = connect({
      port: Number(target.port || 5432),
      host: target.hostname,
      allowHalfOpen: true,
    });
    carry(client, database);
    carry(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${(server.address() as { port: number }).port}`;

  return {
    url: url.href,
    /** The connections that are open carry nothing more, not even their close. New ones work. */
    silence() {
      for (const socket of sockets) silenced.add(socket);
    },
    /** New connections go to another server. */
    pointTo(serverUrl: string) {
      target = new URL(serverUrl);
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export type Relay = Awaited<ReturnType<typeof startRelay>>;
