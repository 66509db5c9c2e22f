import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lets a game wait for several people at once, each with notices of their own. */
export class SeveralWaits1798280000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games DROP wait_version,
        ALTER waiting_on TYPE uuid[] USING array_remove(ARRAY[waiting_on], NULL),
        ALTER waiting_on SET NOT NULL;

      ALTER TABLE recent_notices RENAME type TO topic;
      ALTER TABLE recent_notices ADD notice json;
      UPDATE recent_notices SET notice = json_build_object('playerId', player_id, 'type', topic,
        'gameId', game_id, 'version', version, 'deadline', extract(epoch FROM deadline) * 1000);
      ALTER TABLE recent_notices DROP deadline, ALTER notice SET NOT NULL`);
  }

  down(): Promise<void> {
    return Promise.reject(
      new Error('An exchange has no single wait to go back to. Restore a backup.'),
    );
  }
}
