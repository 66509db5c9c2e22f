import { execFileSync } from 'node:child_process';
import { newDatabase, withPostgres } from '../support/databases.js';

withPostgres('news between instances', () => {
  test('arrives whole and in order, even in a rush that no one NOTIFY could hold', async () => {
    const rush = Array.from({ length: 2000 }, (_, number) => ({ number, text: 'a "b"\n\\c' }));
    const options = { env: await newDatabase(), input: JSON.stringify(rush), timeout: 50_000 };
    const heard = execFileSync(process.execPath, ['test/storage/relay-news.js'], options);
    expect(JSON.parse(String(heard))).toEqual({ teller: [], hearer: rush });
  });
});
