import { once } from 'node:events';
import { createServer, request } from 'node:http';

/**
 * A proxy on loopback in front of a service of the test's own. `fateOf` gives each request one of:
 * `pass`; `lose-request`; `lose-response`, after the service has acted; `bad-gateway`, likewise;
 * `{ cutAfter }`, a count of bytes of the body; or `stall`, which sends the headers and no more.
 */
export async function startProxy(service, fateOf) {
  const server = createServer((incoming, outgoing) => {
    const fate = fateOf(incoming);
    if (fate === 'lose-request') return void outgoing.destroy();
    const { method, headers, url: path } = incoming;
    const { hostname, port } = new URL(service.url);
    const onward = request({ hostname, port, path, method, headers, agent: false }, (answer) => {
      answer.on('error', () => outgoing.destroy());
      if (fate === 'lose-response') return void outgoing.destroy();
      if (fate === 'bad-gateway') return void outgoing.writeHead(502).end('<h1>Bad gateway</h1>');
      const { connection, ...kept } = answer.headers;
      outgoing.writeHead(answer.statusCode, kept).flushHeaders();
      if (fate === 'pass') answer.pipe(outgoing);
      else if (fate !== 'stall') cut(answer, outgoing, fate.cutAfter);
    });
    onward.on('error', () => outgoing.destroy());
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cutAll: () => server.closeAllConnections(),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function cut(answer, outgoing, bytes) {
  let left = bytes;
  answer.on('data', (chunk) => {
    const piece = chunk.subarray(0, left);
    left -= piece.length;
    if (left > 0) return void outgoing.write(piece);
    answer.destroy();
    outgoing.write(piece, () => outgoing.destroy());
  });
  answer.on('end', () => outgoing.end());
}
