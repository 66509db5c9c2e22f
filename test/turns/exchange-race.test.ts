import { seatTable, TOCK } from '../support/api.js';
import { newDatabase, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';

const ruleset = { ...TOCK, preset: 'toc' };

withPostgres('an exchange over two instances', () => {
  test('four gives at once all land', async () => {
    const database = await newDatabase();
    const instances = [await Service.start(database), await Service.start(database)];
    for (let round = 0; round < 5; round++) {
      const { game, players } = await seatTable(instances[0], { ruleset });
      const views = await Promise.all(players.map((player) => player.game(game)));
      const answers = await Promise.all(
        players.map((player, seat) =>
          player
            .on(instances[seat % 2])
            .act(game, 'moves', { move: views[seat].legalMoves[0].move, version: game.version }),
        ),
      );
      expect(answers.map(({ entry }) => entry.version - game.version).sort()).toEqual([1, 2, 3, 4]);
      expect((await players[0].game(game)).position.hand.at(-1)).toBe(views[2].legalMoves[0].card);
    }
    await Promise.all(instances.map((it) => it.stop()));
    expect(instances.flatMap(({ faults }) => faults)).toEqual([]);
  });
});
