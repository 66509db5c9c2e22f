import { Caller, refusal, register, TOCK } from '../support/api.js';
import { ADMIN_TOKEN, operatorOf } from '../support/applications.js';
import { pathIn, tokenIn } from '../support/mail-server.js';
import { query } from '../support/time-travel.native.js';
import { duel, MINUTE, settled, useNotifyingService, wait } from './support.js';

const { service, smtp, pushService, visit } = useNotifyingService({ ADMIN_TOKEN });
const nobody = new Caller(service);
const setEmail = (player, body) => player.send('put', '/v1/me/email', body);
const verify = (mail) => nobody.post('/v1/email-verifications', { token: tokenIn(mail) });

describe('a password reset', () => {
  const ask = (address) => nobody.post('/v1/password-resets', { address });
  const reset = (mail, password) =>
    nobody.post('/v1/password-resets/complete', { token: tokenIn(mail), password });

  async function account() {
    const ann = await register(service);
    const address = await smtp.verify(ann);
    await ann.ok('put', '/v1/me/credentials', { login: ann.id, password: 'the old password' });
    const signIn = async (password) =>
      (await nobody.post('/v1/tokens', { login: ann.id, password })).status;
    const link = () => ask(address).then(() => smtp.take(address));
    return { ann, address, signIn, link };
  }

  test('works once, ends every session and every other link, and is not stored', async () => {
    const { ann, signIn, link } = await account();
    await pushService.subscribe(ann);
    const [mail, other] = [await link(), await link()];
    expect(JSON.stringify(await query('SELECT * FROM mailed_links'))).not.toContain(tokenIn(mail));
    expect(refusal(await reset(mail, 'short'))).toBe('400 INVALID_INPUT');
    const raced = await Promise.all(['password 0', 'password 1'].map((it) => reset(mail, it)));
    const statuses = raced.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([204, 404]);
    expect(refusal(await reset(other, 'yet another'))).toBe('404 NOT_FOUND');
    expect(refusal(await ann.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect(await query('SELECT FROM push_subscriptions WHERE player_id = $1', [ann.id])).toEqual(
      [],
    );
    expect(await signIn('the old password')).toBe(401);
    expect(await signIn(`password ${statuses.indexOf(204)}`)).toBe(201);
    expect(service.log).not.toContain(tokenIn(mail));
  });

  test.each(['mail', 'recovery code'])(
    'by %s ends all that a stolen token had set up',
    async (way) => {
      const { ann: thief, address, signIn, link } = await account();
      const game = await duel(await register(service), thief);
      const { ruleset, position, you } = await thief.game(game);
      const { legalMoves } = await thief.ok('post', '/v1/analysis', {
        ruleset,
        position: { ...position, turn: you },
      });
      await thief.ok('put', `/v1/games/${game.id}/plan`, { moves: [legalMoves[0].move] });
      await thief.ok('post', '/v1/me/webhooks', {
        url: 'http://127.0.0.1/never-called',
        types: ['all-away'],
      });
      await pushService.subscribe(thief);
      await thief.ok('post', '/v1/queue', { ruleset: TOCK, turnSeconds: 86_400 });
      await setEmail(thief, { address: `thief-${address}` });
      const thiefs = await smtp.take(`thief-${address}`);

      let answer;
      if (way === 'mail') {
        await reset(await link(), 'a new password');
        answer = await nobody.post('/v1/tokens', { login: thief.id, password: 'a new password' });
      } else {
        const path = `/v1/admin/players/${thief.id}/recovery-code`;
        const { code } = await operatorOf(service).ok('post', path);
        answer = await nobody.post('/v1/recoveries', { code });
      }
      await settled();
      const owner = new Caller(service, answer.body.token);
      expect(await owner.read('/v1/me/data')).toMatchObject({
        tokens: [{ current: true }],
        webhooks: [],
        pushSubscriptions: [],
        queueTickets: [{ status: 'cancelled' }],
        email: { address: way === 'mail' ? address : null, pendingAddress: null },
      });
      expect(refusal(await owner.get(`/v1/games/${game.id}/plan`))).toBe('404 NOT_FOUND');
      expect(refusal(await thief.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
      expect(refusal(await verify(thiefs))).toBe('404 NOT_FOUND');
      expect(await signIn('the old password')).toBe(401);
    },
  );

  test('is not outrun by a request whose token was let in just before it', async () => {
    const { ann: thief } = await account();
    await thief.read('/v1/me');
    // As on an instance that has yet to hear of the reset.
    await query('DELETE FROM tokens WHERE player_id = $1', [thief.id]);
    const answers = [
      await thief.post('/v1/me/webhooks', { url: 'http://127.0.0.1/never-called' }),
      await thief.post('/v1/me/push-subscriptions', pushService.newBrowser().subscription),
      await setEmail(thief, { address: 'late-thief@example.com' }),
      await thief.send('put', '/v1/me/credentials', {
        login: thief.id,
        password: 'the thief’s own',
      }),
    ];
    expect(answers.map(refusal)).toEqual(answers.map(() => '401 UNAUTHENTICATED'));
  });

  test('lasts half an hour, and can be done on its page', async () => {
    const { signIn, link } = await account();
    const old = await link();
    await wait(2 * MINUTE);
    const path = pathIn(await link());
    await wait(29 * MINUTE);
    expect(refusal(await reset(old, 'too late now'))).toBe('404 NOT_FOUND');
    const submit = (password) => visit(path, new URLSearchParams({ password }));
    expect(await submit('short')).toMatch(/^400 /);
    expect(await submit('né & ça = 100%')).toMatch(/^200 Your password is changed/);
    expect(await signIn('né & ça = 100%')).toBe(201);
  });

  test('is answered alike whether or not the address is known, up to and past its limit', async () => {
    const { address } = await account();
    const guest = await register(service);
    await guest.ok('put', '/v1/me/credentials', { login: guest.id, password: 'a fine password' });
    await setEmail(guest, { address: 'unverified@example.com' });
    await smtp.take('unverified@example.com');
    // Another spelling must not use up the owner's requests.
    const asked = [address.replace('@', '+x@'), address, 'unverified@example.com'];
    for (const each of asked) {
      const answers = [await ask(each), await ask(each), await ask(each), await ask(each)];
      expect(answers.map(({ status }) => status)).toEqual([204, 204, 204, 429]);
    }
    await settled();
    expect(asked.map((it) => smtp.to(it).length)).toEqual([0, 3, 0]);
  });
});
