import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/** A program's end of a webhook. It turns everything away until it is opened. */
export async function startReceiver() {
  let taken = null;
  const server = createServer((request, response) => {
    text(request).then(
      (body) => {
        if (request.url === '/') taken?.push({ body, headers: request.headers });
        response.writeHead(taken ? 204 : 503).end();
      },
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** Forgets what came before. */
    open: () => (taken = []),
    /** Those of the webhook at `url` itself. It throws if one was not signed with `secret`. */
    notices: (secret) =>
      taken.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
  };
}
