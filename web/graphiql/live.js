/* global React, graphqlWs */

/**
 * GraphiQL runs one operation at a time and shows only a subscription's latest result, so nobody
 * could both make a move and see it arrive. Here a subscription stays open, in a pane of its own.
 */
const MOST_SHOWN = 50;

const listeners = new Set();
let live = null;

function show(next) {
  live = next;
  for (const listener of listeners) listener();
}

function listen(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Takes the place of the last one. Each has a WebSocket of its own, with the token of its time. */
export function follow(request, headers) {
  live?.stop();
  const client = graphqlWs.createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    connectionParams: headers,
  });
  const name = request.operationName ?? 'The subscription';
  const change = (changes) => live?.client === client && show({ ...live, ...changes });
  const add = (result) => change({ results: [...live.results, result].slice(-MOST_SHOWN) });
  const stop = client.subscribe(request, {
    next: add,
    complete: () => change({ isOpen: false }),
    error: (errors) => {
      add({ errors: Array.isArray(errors) ? errors : [{ message: 'The connection was lost.' }] });
      change({ isOpen: false });
    },
  });
  show({ client, name, stop, isOpen: true, results: [] });
}

export function LivePane() {
  const { createElement: element, useSyncExternalStore } = React;
  const now = useSyncExternalStore(listen, () => live);
  if (!now) return null;
  const { name, isOpen, results, stop } = now;
  const lines = results.map((result) => JSON.stringify(result.errors ? result : result.data));
  return element(
    'section',
    { className: 'live', 'aria-label': 'Live events' },
    element(
      'header',
      null,
      element('strong', null, `${name} ${isOpen ? 'is live' : 'has ended'}`),
      isOpen && element('button', { onClick: stop }, 'Stop'),
    ),
    element(
      'div',
      { role: 'log', tabIndex: 0, 'aria-label': 'Events' },
      element('pre', null, lines.join('\n') || 'Nothing has happened yet.'),
    ),
  );
}
