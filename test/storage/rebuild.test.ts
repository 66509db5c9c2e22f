import { DUEL, playOn, seatTable } from '../support/api.js';
import { sql, withPostgres } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { Service } from '../support/service.js';

withPostgres('rebuild', () => {
  test('names each game with a bad log, leaves it as it was, and does the others', async () => {
    const service = await Service.start();
    const ids = [];
    for (let games = 0; games < 5; games++)
      ids.push((await playOn(await seatTable(service, { ruleset: DUEL }), 2)).id);
    await service.stop();
    const { database } = service;
    const [garbled, gapped, headless, unlawful, sound] = ids;
    await sql(
      database,
      `UPDATE entries SET events = '[["a hand"]]' WHERE game_id = '${garbled}' AND version = 3;
       DELETE FROM entries WHERE (game_id, version) IN (('${gapped}', 3), ('${headless}', 1));
       UPDATE entries SET seat = 1 - seat WHERE game_id = '${unlawful}' AND version = 3;
       UPDATE games SET status = 'waiting'`,
    );

    const { code, stderr } = await marbled(['rebuild'], database);
    expect(code).toBe(1);
    expect(stderr.split('\n').filter((line) => line && !line.startsWith('Rebuilt'))).toEqual([
      `Game ${garbled} is left as it was. Entry 3 of its log cannot be read.`,
      `Game ${gapped} is left as it was. Its log lacks entry 3.`,
      `Game ${headless} is left as it was. Its log lacks entry 1.`,
      `Game ${unlawful} is left as it was. Entry 3 of its log breaks the rules (ILLEGAL_MOVE).`,
      'marbled: 4 of 5 games could not be rebuilt.',
    ]);
    const rebuilt = await sql(database, `SELECT id FROM games WHERE status = 'playing'`);
    expect(rebuilt).toEqual([{ id: sound }]);
  });
});
