const NORTH = '01a2c15b-e4fd-7372-9f30-1c60b8cfd5d7';
const SOUTH = '01a2c15b-e5fc-7542-a8a2-92ff12f34a9a';
const RULESET = { game: 'marbles', seats: 2, teams: 2, mode: 'cards' };
const STACK =
  '5H AD 8D AH JH 8C QC 3D KH 5C 7S 6C 9D 2C 3H 10H 3S 6D 9S 8H 3C AS QH 9C 8S 2S 4C KC JD 4S 7H KS 10S 4H 6H QD 9H 2H 7C 6S JS KD 10D 4D 5D 7D QS JC 2D AC 10C 5S';

/**
 * A real game of one move and a resignation, as it was exported. An import replays every draw from
 * the seed, so a record that is put together from the fields' examples would be refused.
 */
export const EXAMPLE_RECORD = {
  format: 'marbled.game/2',
  id: '01a2c15b-e674-70e1-b363-8c85a83cb5f8',
  ruleset: RULESET,
  status: 'finished',
  result: { winner: 0, reason: 'resignation' },
  players: [
    { id: NORTH, name: 'North' },
    { id: SOUTH, name: 'South' },
  ],
  entries: [
    {
      version: 1,
      at: '2026-12-29T10:32:35.188Z',
      seat: 0,
      move: null,
      by: 'player',
      events: [
        {
          type: 'GameCreated',
          ruleset: RULESET,
          rulesVersion: 1,
          origin: 'normal',
          visibility: 'private',
          hostId: NORTH,
          metadata: {},
          dealer: 1,
          turnSeconds: null,
          onTimeout: 'bot',
          hints: false,
          forkOf: null,
          forkAt: null,
          rematchOf: null,
          commitment: 'eff369d85f57411bf54e4edad2f423e14c59949e8620035ada96b4bbae983526',
          seed: '73ea872a493bc1802badfee28ae4f44c88e1b07a7fe890f00a642615a4926d6e',
          entropy: null,
        },
        { type: 'PlayerJoined', seat: 0, playerId: NORTH, entropy: null },
      ],
    },
    {
      version: 2,
      at: '2026-12-29T10:32:35.471Z',
      seat: 1,
      move: null,
      by: 'player',
      events: [
        { type: 'PlayerJoined', seat: 1, playerId: SOUTH, entropy: null },
        { type: 'GameStarted' },
        { type: 'DeckShuffled', seat: 1, source: 'deck', count: 52, cards: STACK.split(' ') },
        { type: 'CardsDealt', seat: 0, count: 5, cards: ['5H', 'AD', '8D', 'AH', 'JH'] },
        { type: 'CardsDealt', seat: 1, count: 5, cards: ['8C', 'QC', '3D', 'KH', '5C'] },
        { type: 'TurnStarted', seat: 0 },
      ],
    },
    {
      version: 3,
      at: '2026-12-29T10:32:35.780Z',
      seat: 0,
      move: 'AD:b0-t0',
      by: 'player',
      events: [
        { type: 'CardPlayed', seat: 0, card: 'AD' },
        { type: 'MarbleMoved', seat: 0, marble: 0, from: 'b0', to: 't0', path: ['t0'] },
        { type: 'TurnStarted', seat: 1 },
      ],
    },
    {
      version: 4,
      at: '2026-12-29T10:32:35.915Z',
      seat: 1,
      move: null,
      by: 'player',
      events: [
        { type: 'PlayerResigned', seat: 1, level: 'easy', cause: 'choice' },
        { type: 'TeamConceded', team: 1 },
        { type: 'GameEnded', winner: 0, reason: 'resignation' },
      ],
    },
  ],
};
