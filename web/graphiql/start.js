/* global React, ReactDOM, GraphiQL */
import { follow, LivePane } from './live.js';
import { headersWith, remember, variablesOf } from './memory.js';
import { SAMPLES } from './samples.js';

const TIMEOUT_MS = 60_000;
const FOLLOWING = 'Its events appear below as they happen. Meanwhile, run other operations.';

/** Only subscriptions use the WebSocket, whose messages are too small for a game record. */
async function fetcher({ query, operationName, variables }, { headers, documentAST } = {}) {
  const operations = documentAST?.definitions.filter((it) => it.operation) ?? [];
  const operation = operations.find((it) => it.name?.value === operationName) ?? operations[0];
  const request = {
    query,
    operationName,
    variables: operation ? variablesOf(operation, variables) : variables,
  };
  if (operation?.operation === 'subscription') {
    follow(request, headersWith(headers));
    return { subscribed: FOLLOWING };
  }
  const result = await post(request, headersWith(headers));
  remember(result);
  return result;
}

async function post(request, headers) {
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await response.json();
  } catch {
    return { errors: [{ message: 'No answer came from the service.' }] };
  }
}

const { createElement: element, Fragment } = React;
ReactDOM.createRoot(document.getElementById('graphiql')).render(
  element(
    Fragment,
    null,
    element(
      'main',
      null,
      element(GraphiQL, { fetcher, defaultQuery: SAMPLES, forcedTheme: 'light' }),
    ),
    element(LivePane),
  ),
);

// GraphiQL leaves its editors' fields unnamed, and their scroll bars out of the keyboard's reach.
new MutationObserver(() => {
  for (const field of document.querySelectorAll('.CodeMirror textarea:not([aria-label])')) {
    field.ariaLabel = field.closest('[aria-label]')?.ariaLabel ?? 'Editor';
    field.closest('.CodeMirror').querySelector('.CodeMirror-scroll').tabIndex = 0;
  }
}).observe(document.body, { childList: true, subtree: true });
