import { Caller, refusal, register } from '../support/api.js';
import { ADMIN_TOKEN, operatorOf } from '../support/applications.js';
import { newDatabase, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';

withPostgres('two instances', () => {
  let instances;
  beforeAll(async () => {
    const settings = { ...(await newDatabase()), ADMIN_TOKEN };
    instances = [await Service.start(settings), await Service.start(settings)];
  });
  afterAll(() => Promise.all(instances.map((it) => it.stop())));

  /** Fourteen at once, half to each. */
  async function tallyOf(guess) {
    const answers = await Promise.all(
      Array.from({ length: 14 }, (_, n) => guess(instances[n % 2])),
    );
    return [401, 429].map((status) => answers.filter((it) => it.status === status).length);
  }

  test('take ten wrong passwords between them', async () => {
    const credentials = { login: 'ann', password: 'a fine password' };
    await (await register(instances[0])).ok('put', '/v1/me/credentials', credentials);
    const signIn = (it, more = {}) =>
      new Caller(it).post('/v1/tokens', { ...credentials, ...more });
    expect(await tallyOf((it) => signIn(it, { password: 'wrong' }))).toEqual([10, 4]);
    for (const it of instances) expect(refusal(await signIn(it))).toBe('429 RATE_LIMITED');
  });

  test('take ten wrong admin tokens between them', async () => {
    expect(await tallyOf((it) => new Caller(it, 'wrong').get('/v1/admin/audit'))).toEqual([10, 4]);
    for (const it of instances)
      expect(refusal(await operatorOf(it).get('/v1/admin/audit'))).toBe('429 RATE_LIMITED');
  });
});
