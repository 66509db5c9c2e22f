/* global React, ReactDOM, GraphiQL, graphqlWs */

const SAMPLES = `# Run these in order with the ▶ button. This page remembers the token that
# Register gives, and fills in the variables from the game that you last saw.

mutation Register {
  registerPlayer(input: { name: "Explorer" }) {
    id
    token
  }
}

mutation PlayAgainstBots {
  createGame(
    input: {
      ruleset: { game: "marbles", seats: 2, mode: "cards" }
      dealer: 1
      bots: [{ seat: 1, level: "easy" }]
    }
  ) {
    ...Table
  }
}

mutation MakeMove($gameId: ID!, $move: String!, $version: Int) {
  makeMove(input: { gameId: $gameId, move: $move, version: $version }) {
    entry {
      ...Happenings
    }
  }
}

query Look($gameId: ID!) {
  game(id: $gameId) {
    ...Table
  }
}

subscription Follow($gameId: ID!) {
  gameEvents(gameId: $gameId) {
    ...Happenings
  }
}

fragment Table on Game {
  id
  version
  position {
    marbles
    hand
  }
  legalMoves {
    move
  }
}

fragment Happenings on Entry {
  version
  move
  events {
    type
    ... on MarbleMoved {
      seat
      path
    }
  }
}
`;

/** What earlier answers said. Anything typed under Variables or Headers comes first. */
const remembered = JSON.parse(sessionStorage.getItem('marbled.graphiql') ?? '{}');

function remember({ data }) {
  const token = (data?.registerPlayer ?? data?.signIn)?.token;
  const game = data?.createGame ?? data?.game;
  if (token) Object.assign(remembered, { authorization: `Bearer ${token}`, variables: {} });
  if (game) {
    const move = game.legalMoves?.[0]?.move;
    remembered.variables = { gameId: game.id, version: game.version, move };
  }
  sessionStorage.setItem('marbled.graphiql', JSON.stringify(remembered));
}

/** Every operation goes over one WebSocket of its own, so that a new token takes effect at once. */
async function* fetcher({ query, operationName, variables }, { headers = {} } = {}) {
  const typed = Object.entries(headers).find(([name]) => name.toLowerCase() === 'authorization');
  const client = graphqlWs.createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    connectionParams: { authorization: typed?.[1] ?? remembered.authorization },
  });
  const request = { query, operationName, variables: { ...remembered.variables, ...variables } };
  try {
    for await (const result of client.iterate(request)) {
      remember(result);
      yield result;
    }
  } catch (errors) {
    yield { errors: Array.isArray(errors) ? errors : [{ message: 'The connection was lost.' }] };
  }
}

ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, { fetcher, defaultQuery: SAMPLES }),
);
