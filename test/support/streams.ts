import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { until } from './api.js';

/** What a stream has sent so far. */
class Received {
  items = [];
  ids = [];
  errors = [];
  status = 0;
  hasEnded = false;
  close;

  /** Waits for so many items, or for one that matches. */
  waitFor(wanted) {
    const isReady = (items) =>
      typeof wanted === 'number' ? items.length >= wanted : items.some(wanted);
    return until(() => this.items, isReady);
  }

  /** Waits for the end, for as long as items keep coming. */
  async end() {
    while (!this.hasEnded) {
      const count = this.items.length;
      await until(() => this.hasEnded || this.items.length > count);
    }
    return this.items;
  }
}

export function listen(caller, path, headers = {}) {
  const received = new Received();
  const parser = createParser({
    onEvent({ id, data }) {
      received.ids.push(id);
      received.items.push(JSON.parse(data));
    },
  });
  return new Promise((resolve, reject) => {
    const options = { agent: false, headers: { ...caller.headers, ...headers } };
    const request = get(caller.service.url + path, options, (response) => {
      received.status = response.statusCode;
      response.setEncoding('utf8').on('data', (text) => parser.feed(text));
      response.on('error', () => undefined).on('close', () => (received.hasEnded = true));
      resolve(received);
    });
    request.on('error', reject);
    received.close = () => request.destroy();
  });
}

export function socketUrl(service) {
  return `${service.url.replace('http', 'ws')}/graphql`;
}

/** Runs any operation over a WebSocket of its own. Each item is the value of its one field. */
export function subscribe(caller, query, variables) {
  const received = new Received();
  const client = createClient({
    url: socketUrl(caller.service),
    webSocketImpl: WebSocket,
    connectionParams: {
      authorization: caller.headers.authorization,
      actAs: caller.actAs ?? undefined,
    },
    retryAttempts: 0,
  });
  const end = (errors = []) => {
    received.errors.push(...[errors].flat());
    received.hasEnded = true;
  };
  received.close = client.subscribe(
    { query, variables },
    {
      next({ data, errors = [] }) {
        received.errors.push(...errors);
        if (data) received.items.push(Object.values(data)[0]);
      },
      error: end,
      complete: end,
    },
  );
  return received;
}
