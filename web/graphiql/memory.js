/** What earlier answers said, so that the samples run one after another with nothing to copy. */
const KEY = 'marbled.graphiql';
const remembered = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
/** Too large for the browser's storage, so it lasts only as long as the page. */
let record;

export function remember({ data }) {
  const token = (data?.registerPlayer ?? data?.signIn)?.token;
  const game = data?.createGame ?? data?.game;
  if (token) Object.assign(remembered, { authorization: `Bearer ${token}`, variables: {} });
  if (game) {
    const move = game.legalMoves?.[0]?.move;
    remembered.variables = { gameId: game.id, version: game.version, move };
  }
  record = data?.exportGame?.json ?? record;
  sessionStorage.setItem(KEY, JSON.stringify(remembered));
}

/** By lower-case name. */
export function headersWith(typed = {}) {
  const { authorization } = remembered;
  return { ...(authorization && { authorization }), ...Object.fromEntries(new Headers(typed)) };
}

/** Only those that the operation declares: a record is too large to go with any other request. */
export function variablesOf({ variableDefinitions = [] }, typed = {}) {
  const known = { ...remembered.variables, record, ...typed };
  if (known.record && typeof known.record === 'object') known.record = JSON.stringify(known.record);
  const names = variableDefinitions.map(({ variable }) => variable.name.value);
  return Object.fromEntries(names.map((name) => [name, known[name]]));
}
