import { readFileSync } from 'node:fs';
import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { GamesModule } from '../../dist/src/games/games.module.js';
import { PersonalData } from '../../dist/src/platform/personal-data.js';
import { unregisteredTables } from '../accounts/register.js';
import { DUEL, seatTable, until } from '../support/api.js';
import { useService } from '../support/service.js';
import { Trophies } from './trophies.js';
import { TrophyData } from './trophy-data.js';

let source, personalData;

/** It stands in for the new table's migration. */
const migration = {
  provide: 'the trophies table',
  inject: [DataSource, PersonalData],
  useFactory: (...given) => {
    [source, personalData] = given;
    return source.query(
      'CREATE TABLE trophies (player_id uuid, game_id uuid, PRIMARY KEY (player_id, game_id))',
    );
  },
};

@Module({ imports: [GamesModule], providers: [migration, Trophies, TrophyData] })
class TrophiesModule {}

const service = useService({}, { imports: [TrophiesModule] });

test.each(['trophies', 'trophy-data'])('the developer’s page shows %s.ts as it is', (name) => {
  const file = readFileSync(`test/extending/${name}.ts`, 'utf8');
  const shown = file.slice(file.indexOf('@Injectable'));
  expect(readFileSync('docs/developing.md', 'utf8')).toContain(shown);
});

test('a new kind of job fills a new table, which is exported, erased and then shut to the player', async () => {
  const {
    game,
    players: [host],
  } = await seatTable(service, { ruleset: DUEL });
  await host.act(game, 'resign');
  const trophies = async () => (await host.read('/v1/me/data')).tables.trophies;
  expect(await until(trophies, (it) => it.length > 0)).toEqual([{ game_id: game.id }]);

  await host.ok('delete', '/v1/me');
  await source.query('INSERT INTO trophies VALUES ($1, $2)', [host.id, game.id]);
  expect(await source.query('SELECT FROM trophies')).toEqual([]);
});

test('a new table that names a player is found until it is registered', async () => {
  await source.query('CREATE TABLE nicknames (given_to uuid, nickname text)');
  expect(await unregisteredTables(source, personalData)).toEqual(['nicknames']);
});
