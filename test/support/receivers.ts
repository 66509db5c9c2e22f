import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Gives a suite the function that starts a webhook's receiver on loopback. It keeps each notice. */
export function useReceivers() {
  const servers = [];
  afterServices(() => {
    for (const server of servers) server.close().closeAllConnections();
  });
  return async () => {
    const notices = [];
    const server = createServer(async (request, response) => {
      notices.push(JSON.parse(await text(request)));
      response.writeHead(204).end();
    });
    servers.push(server.listen(0, '127.0.0.1'));
    await once(server, 'listening');
    return { notices, url: `http://127.0.0.1:${server.address().port}/hook` };
  };
}
