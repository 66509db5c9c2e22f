import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A game with house rules plays by the options in its `GameCreated`, so its stored states get a copy. */
export class OptionsInStates1798700000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // The options are the 17th value of the packed event. The JSON is edited as text, since jsonb
    // would reorder the keys of the host's metadata.
    for (const table of ['snapshots', 'checkpoints']) {
      await runner.query(`
        UPDATE ${table} SET state = (
          SELECT json_object_agg(key, CASE
            WHEN key IN ('settings', 'play') AND value -> 'ruleset' IS NOT NULL
            THEN (left(value::text, -1) || ',"options":' || (events -> 0 ->> 17) || '}')::json
            ELSE value END)
          FROM json_each(state))
        FROM games JOIN entries ON entries.game_id = games.id AND entries.version = 1
        WHERE ${table}.game_id = games.id AND games.ruleset LIKE '%+house'
          AND json_typeof(events -> 0 -> 17) = 'object' AND state -> 'play' IS NOT NULL`);
    }
  }

  down(): Promise<void> {
    // Earlier releases pass over the copy.
    return Promise.resolve();
  }
}
