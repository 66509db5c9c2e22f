/** What the OpenAPI browser at /docs lacks: a memory from one request to the next, and streams. */

const NOTE =
  'To try it, run “Register a guest” under Players, then “Make a game” and “Give seats to bots” under Games. ' +
  'This page signs you in with the token, and sends the id of your newest game in place of the example’s. ' +
  'A stream shows its events as they come, until you press Clear.';

/** Of a stream, only the end is shown, since the whole answer is drawn again for each event. */
const MOST_SHOWN = 20_000;
const REDRAW_MS = 100;

const SIGNS_IN = ['registerPlayer', 'signIn', 'recoverAccount'];
const GIVES_GAME = ['createGame', 'joinGame', 'forkGame', 'importGame', 'rematchGame'];

/** The token lasts for as long as the tab, as GraphiQL's does. */
const TOKEN_KEY = 'marbled.docs.token';

function marbledPlugin(system) {
  const streams = new Map();
  let gameId = null;

  function stop(path, method) {
    streams.get(`${method} ${path}`)?.abort();
  }

  function remember(path, method, { ok, body }) {
    const { operationId } = operationAt(path, method);
    if (ok && GIVES_GAME.includes(operationId)) gameId = body.id;
    if (ok && SIGNS_IN.includes(operationId)) signIn(body.token);
  }

  function signIn(value) {
    const schema = specAt('components', 'securitySchemes', 'bearer');
    system.getSystem().authActions.authorize({ bearer: { name: 'bearer', schema, value } });
  }

  function specAt(...keys) {
    return system.getSystem().specSelectors.specJson().getIn(keys);
  }

  function operationAt(path, method) {
    return specAt('paths', path, method).toJS();
  }

  function withNewestGame({ pathName, method, parameters }) {
    const id = operationAt(pathName, method).parameters.find((it) => it.name === 'id');
    const isExample =
      pathName.includes('/games/') && id && parameters['path.id'] === id.schema.example;
    return gameId && isExample ? { ...parameters, 'path.id': gameId } : parameters;
  }

  function execute(original, request) {
    const { pathName, method } = request;
    stop(pathName, method);
    const reading = new AbortController();
    streams.set(`${method} ${pathName}`, reading);
    const show = (response) => {
      if (reading.signal.aborted) return;
      keepAtEnd(operationAt(pathName, method));
      system.getSystem().specActions.setResponse(pathName, method, response);
    };
    const userFetch = (url, init) => fetchAndShow(url, { ...init, signal: reading.signal }, show);
    return original({ ...request, parameters: withNewestGame(request), userFetch });
  }

  const authActions = {
    authorize: (original) => (given) => {
      if (given.bearer?.value) sessionStorage.setItem(TOKEN_KEY, given.bearer.value);
      return original(given);
    },
    logout: (original) => (names) => {
      sessionStorage.removeItem(TOKEN_KEY);
      return original(names);
    },
  };
  const wrapActions = {
    updateJsonSpec: (original) => (spec) => {
      const [result, token] = [original(spec), sessionStorage.getItem(TOKEN_KEY)];
      if (token) signIn(token);
      return result;
    },
    executeRequest: (original) => (request) => execute(original, request),
    setResponse: (original) => (path, method, response) => {
      remember(path, method, response);
      return original(path, method, response);
    },
    clearResponse: (original) => (path, method) => {
      stop(path, method);
      return original(path, method);
    },
  };
  const { createElement: element, Fragment } = system.React;
  const InfoContainer = (Original) => (props) =>
    element(Fragment, null, element(Original, props), element('p', { className: 'how' }, NOTE));
  /** From 150 rows Swagger's own list draws only those in view, which a search of the page would miss. */
  function Operations(props) {
    const { getComponent, specSelectors } = props;
    const [Tag, Operation] = [
      getComponent('OperationTag'),
      getComponent('OperationContainer', true),
    ];
    const groups = [...specSelectors.taggedOperations()].map(([tag, tagObj]) => {
      const rows = [...tagObj.get('operations')].map((op) => {
        const [path, method, specPath] = ['path', 'method', 'specPath'].map((it) => op.get(it));
        return element(Operation, { key: `${method} ${path}`, op, tag, path, method, specPath });
      });
      const list = element('div', { className: 'operation-tag-content' }, rows);
      return element(Tag, { ...props, key: tag, tag, tagObj, specUrl: specSelectors.url() }, list);
    });
    return element('div', null, groups);
  }
  return {
    fn: { resolveSubtree },
    statePlugins: { spec: { wrapActions }, auth: { wrapActions: authActions } },
    wrapComponents: { InfoContainer },
    components: {
      operations: Operations,
      // As a link it would be a control inside a button.
      DeepLink: ({ text }) => element('span', null, text),
    },
  };
}

/** Swagger's own resolver for OpenAPI 3.1 works through the whole spec for every operation opened. */
function resolveSubtree(spec, keys) {
  const at = (path) => path.reduce((part, key) => part?.[key], spec);
  const inlined = (value, within) => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((it) => inlined(it, within));
    const { $ref, ...rest } = value;
    if (typeof $ref !== 'string' || within.includes($ref))
      return Object.fromEntries(
        Object.entries(value).map(([key, it]) => [key, inlined(it, within)]),
      );
    return inlined({ ...at($ref.split('/').slice(1)), ...rest, $$ref: $ref }, [...within, $ref]);
  };
  return Promise.resolve({ errors: [], spec: inlined(at(keys), []) });
}

/** As `fetch`. An answer that is a stream is shown as it grows, and given back when it has ended. */
async function fetchAndShow(url, init, show) {
  const never = new Promise(() => undefined);
  const response = await fetch(url, init).catch((error) =>
    init.signal.aborted ? never : Promise.reject(error),
  );
  if (!response.headers.get('content-type')?.includes('event-stream')) return response;

  const { status } = response;
  const headers = Object.fromEntries(response.headers);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      text = endOf(text + read.value);
      show({ ok: true, url, status, headers, text });
      await new Promise((resolve) => setTimeout(resolve, REDRAW_MS));
    }
  } catch {
    text += '\n: The connection was lost.';
  }
  return init.signal.aborted ? never : new Response(text, { status, headers });
}

/** Scrolls to what is about to be added, unless the reader has scrolled back. */
function keepAtEnd({ operationId }) {
  const find = () => document.querySelector(`[id$="-${operationId}"] .live-responses-table pre`);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = find() ?? {};
  if (scrollHeight - scrollTop < clientHeight + 20)
    setTimeout(() => find()?.scrollTo(0, find().scrollHeight), REDRAW_MS / 2);
}

function endOf(text) {
  return text.length > MOST_SHOWN ? `…${text.slice(-MOST_SHOWN)}` : text;
}

/** Swagger leaves its fields unnamed and its long answers out of the keyboard's reach. */
new MutationObserver(() => {
  for (const field of document.querySelectorAll(
    '.opblock :is(input, select, textarea):not([aria-label])',
  ))
    field.ariaLabel = field.closest('[data-param-name]')?.dataset.paramName ?? 'Request body';
  for (const text of document.querySelectorAll('pre.microlight:not([tabindex])')) text.tabIndex = 0;
}).observe(document.body, { childList: true, subtree: true });

document.head.append(
  Object.assign(document.createElement('meta'), {
    name: 'viewport',
    content: 'width=device-width',
  }),
);

// The options in `src/app/pages.ts` call it by this name.
globalThis.marbledPlugin = marbledPlugin;
