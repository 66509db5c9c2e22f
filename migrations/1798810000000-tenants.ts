import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['rated_games', 'ratings', 'queue_tickets'];

function renameInJobs(from: string, to: string): string {
  return `UPDATE jobs SET payload = payload::jsonb - '${from}' || jsonb_build_object('${to}', payload -> '${from}')
    WHERE kind = 'ratings'`;
}

/** Names a column and an index for what they hold. */
export class Tenants1798810000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} RENAME side TO tenant`);
    await runner.query('ALTER INDEX queue_tickets_line RENAME TO queue_tickets_group');
    await runner.query(renameInJobs('side', 'tenant'));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} RENAME tenant TO side`);
    await runner.query('ALTER INDEX queue_tickets_group RENAME TO queue_tickets_line');
    await runner.query(renameInJobs('tenant', 'side'));
  }
}
