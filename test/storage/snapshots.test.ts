import { playOn, seatTable } from '../support/api.js';
import { sql, withPostgres } from '../support/databases.js';
import { useService } from '../support/service.js';

// With room for one game, turning to another forgets the last.
const service = useService({ CACHED_GAMES: '1' });

test('a game that was forgotten is read back the same, however far it is past its snapshot', async () => {
  const [table, other] = [await seatTable(service), await seatTable(service)];
  const [player] = table.players;
  for (let moves = 0; moves < 20; moves++) {
    const remembered = await playOn(table, 1);
    await other.players[0].game(other.game);
    expect((await player.read('/v1/me/games')).items).toEqual([remembered]);
    expect(await player.game(table.game)).toEqual(remembered);
  }
});

withPostgres('on Postgres', () => {
  test('a snapshot is written with every sixteenth entry of play, and at the end', async () => {
    const table = await seatTable(service);
    const stored = async () => {
      const text = 'SELECT version FROM snapshots WHERE game_id = $1';
      return (await sql(service.database, text, [table.game.id]))[0].version;
    };
    expect([(await playOn(table, 11)).version, await stored()]).toEqual([15, 4]);
    expect([(await playOn(table, 3)).version, await stored()]).toEqual([18, 16]);
    await table.players[0].act(table.game, 'resign');
    const { version } = await table.players[2].act(table.game, 'resign');
    expect(await stored()).toBe(version);
  });

  test('a state in another format is passed over, and the log folded instead', async () => {
    const table = await seatTable(service);
    const [player] = table.players;
    const answers = [await playOn(table, 50), await player.game(table.game, '?at=52')];
    for (const name of ['snapshots', 'checkpoints'])
      await sql(service.database, `UPDATE ${name} SET format = 0, state = '{"version":1}'`);
    await seatTable(service);
    expect([await player.game(table.game), await player.game(table.game, '?at=52')]).toEqual(
      answers,
    );
  });
});
