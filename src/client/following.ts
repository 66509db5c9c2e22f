import { createParser } from 'eventsource-parser';
import { Attempt, type Body, type Send } from './attempt.js';
import type { Settings, StreamOptions } from './options.js';
import { isPassing, waitMs } from './retrying.js';

/**
 * The items of a stream of server-sent events, over as many connections as it takes. `open` is
 * called for each connection. It ends on a 204 or an abort, and throws on a lasting refusal.
 */
export async function* follow<Item>(
  settings: Settings,
  { signal, onConnection }: StreamOptions,
  open: Send<Body>,
): AsyncGenerator<Item, void> {
  for (let failures = 0; !signal?.aborted; failures++) {
    const attempt = new Attempt(settings, signal);
    let fault: unknown = null;
    try {
      const body = await attempt.send(open, settings.timeoutMs);
      if (!body) return;
      onConnection?.(true);
      const arrived: string[] = [];
      const parser = createParser({
        onEvent: ({ data }) => arrived.push(data),
        // An empty comment is the heartbeat: this connection has lasted, though it had no news.
        onComment: (comment) => (failures = comment === '' ? 0 : failures),
      });
      for await (const text of attempt.text(body)) {
        parser.feed(text);
        for (const data of arrived.splice(0)) {
          if (signal?.aborted) return;
          failures = 0;
          yield JSON.parse(data) as Item;
        }
      }
    } catch (error) {
      if (!signal?.aborted && !isPassing(error)) throw error;
      fault = error;
    } finally {
      attempt.close();
    }
    if (signal?.aborted) return;
    onConnection?.(false);
    await settings.sleep(waitMs(settings, failures, fault), signal);
  }
}
