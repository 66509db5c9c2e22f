import { chooseMove } from '../../src/bots/strategy/index.js';
import { viewOf } from '../../src/client/index.js';
import { LocalGame } from '../../src/local/index.js';
import { botsAt, DUEL, register, sensible, TOCK, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const DOG = { game: 'tock', seats: 4, preset: 'dog' };
const DICE = { game: 'marbles', seats: 2, mode: 'two-dice' };
const ANN = [{ seat: 0, name: 'Ann' }];
const coded = (code) => expect.objectContaining({ code });

function playOn(game, moves = Infinity) {
  game.playBots();
  for (let made = 0; made < moves && !game.result; made++) {
    game.move(sensible(game.table(0).legalMoves));
    game.playBots();
  }
  return game;
}

test.each([DUEL, DICE, DOG])(
  'a whole game of %j gives a record that imports, and exports the same',
  async (ruleset) => {
    const game = playOn(LocalGame.create({ ruleset, players: ANN, seed: 'whole' }));
    const importer = await register(service);
    const imported = await importer.ok('post', '/v1/games/import', game.record());
    expect(imported).toMatchObject({ result: game.result, version: game.version });
    const { entries, players } = await importer.read(`/v1/games/${imported.id}/export`);
    expect({ ...game.record(), entries, players }).toEqual(game.record());
  },
);

test.each([DICE, TOCK, DOG])(
  'with one seed, %j has the deals, bots, views and sentences of a service',
  async (ruleset) => {
    const local = LocalGame.create({ ruleset, players: ANN, seed: 'twins' });
    const player = await register(service, 'Ann');
    const others = [...Array(ruleset.seats).keys()].slice(1);
    const made = await player.create({ ruleset, seed: 'twins', bots: botsAt(others) });
    const isMineAlone = ({ waitingFor }) => waitingFor.map(({ seat }) => seat).join() === '0';
    for (let turn = 0; turn < 8; turn++) {
      local.playBots();
      const online = await until(() => player.game(made, '?text=true'), isMineAlone);
      const { id: _id, seats, ...table } = local.table(0);
      expect(online).toMatchObject(table);
      expect(online.seats).toMatchObject(seats.map(({ player: _player, ...seat }) => seat));
      expect(viewOf(online)).toEqual(local.view(0));
      const { move } = chooseMove('easy', viewOf(online), Math.random);
      local.move(move);
      await player.act(made, 'moves', { move });
    }
    const texts = (entries) => entries.slice(1, local.version).map(({ text }) => text);
    expect(texts(await player.log(made, '&text=true')).toSorted()).toEqual(
      texts(local.log(0)).toSorted(),
    );
  },
);

test('a running game is saved and restored, and goes on as it would have', () => {
  const game = playOn(LocalGame.create({ ruleset: DOG, players: ANN }), 5);
  const restored = LocalGame.restore(JSON.stringify(game));
  expect(restored.table(0)).toEqual(game.table(0));
  expect(playOn(restored, 10).view('all')).toEqual(playOn(game, 10).view('all'));
});

test('what is not a whole saved game is refused', () => {
  const saved = playOn(LocalGame.create({ ruleset: DUEL, players: ANN }), 2).toJSON();
  const gap = { ...saved, entries: saved.entries.toSpliced(1, 1) };
  for (const spoilt of [
    '',
    '{}',
    'null',
    { ...saved, format: 'other' },
    { ...saved, entries: [] },
    gap,
  ])
    expect(() => LocalGame.restore(spoilt)).toThrow(coded('INVALID_INPUT'));
});

test('before the end, only the saved game holds the seed or another seat’s cards', () => {
  const game = LocalGame.create({ ruleset: TOCK, players: ANN });
  const { seed } = game.toJSON().entries[0].events[0];
  const shown = JSON.stringify([game.record(), game.table(0), game.view(0), game.log(0)]);
  expect(shown).not.toContain(seed);
  expect(shown).not.toContain(JSON.stringify(game.view('all').hands[1]));
});

test('a wrong move changes nothing, and has the code that a service gives', () => {
  const game = LocalGame.create({ ruleset: DUEL, players: ANN, dealer: 1 });
  expect(() => game.move('sideways')).toThrow(coded('INVALID_INPUT'));
  expect(() => game.move('d6:b0-t0')).toThrow(coded('ILLEGAL_MOVE'));
  expect(() => game.move(game.hint(0), 1)).toThrow(coded('NOT_YOUR_TURN'));
  expect(() => game.resign(1)).toThrow(coded('FORBIDDEN'));
  expect(game.version).toBe(1);
  game.resign(0);
  expect(game.result).toEqual({ winner: null, reason: 'abandoned' });
  expect(() => game.move('pass')).toThrow(coded('GAME_NOT_RUNNING'));
});

test.each([
  [{ ruleset: { game: 'ludo' } }, 'ruleset'],
  [{ players: [{ seat: 2, name: 'Ann' }] }, 'players[0].seat'],
  [{ players: [{ seat: -1, name: 'Ann' }] }, 'players[0].seat'],
  [{ players: [{ seat: 0 }] }, 'players[0].name'],
  [{ players: ANN, bots: botsAt([0]) }, 'bots[0].seat'],
  [{ bots: botsAt([0], 'perfect') }, 'bots[0].level'],
  [{ dealer: -1 }, 'dealer'],
])('%j is refused, naming %s', (options, field) => {
  expect(() => LocalGame.create({ ruleset: DUEL, ...options })).toThrow(
    expect.objectContaining({ code: 'INVALID_INPUT', facts: expect.objectContaining({ field }) }),
  );
});
