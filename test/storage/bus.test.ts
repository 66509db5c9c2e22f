import { execFileSync } from 'node:child_process';
import { newDatabase, sql, withPostgres } from '../support/databases.js';

withPostgres('news between instances', () => {
  test('arrives whole, in order and in its own schema only, even in a rush that no one NOTIFY could hold', async () => {
    const rush = Array.from({ length: 2000 }, (_, number) => ({ number, text: 'a "b"\n\\c' }));
    const env = await newDatabase();
    await sql(env, 'CREATE SCHEMA other');
    const options = { env, input: JSON.stringify(rush), timeout: 50_000 };
    const heard = execFileSync(process.execPath, ['test/storage/relay-news.js'], options);
    expect(JSON.parse(String(heard))).toEqual({ teller: [], hearer: rush });
  });
});
