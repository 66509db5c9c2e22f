export const SAMPLES = `# Run these in order with the ▶ button. This page
# remembers your token, and fills in variables from
# the game and the record that you last saw. What
# you type under Variables or Headers comes first.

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

# This stays open, and shows each event below.
subscription Follow($gameId: ID!, $version: Int) {
  gameEvents(gameId: $gameId, after: $version) {
    version
    text
  }
}

mutation MakeMove($gameId: ID!, $move: String!, $version: Int) {
  makeMove(input: { gameId: $gameId, move: $move, version: $version }) {
    entry {
      ...Happenings
    }
  }
}

# Look before each further move.
query Look($gameId: ID!) {
  game(id: $gameId) {
    ...Table
  }
}

mutation Resign($gameId: ID!) {
  resignGame(input: { gameId: $gameId }) {
    status
  }
}

query Export($gameId: ID!) {
  exportGame(gameId: $gameId) {
    json
  }
}

# For a saved game, paste it under Variables as
# { "record": … }
mutation Import($record: String!) {
  importGame(input: { record: $record }) {
    id
    version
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
