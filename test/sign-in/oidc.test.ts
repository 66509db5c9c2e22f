import { randomUUID } from 'node:crypto';
import { Caller, DUEL, refusal, register } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { useMailServer } from '../support/mail-server.js';
import { newKey, OidcProvider, SignJWT, UnsecuredJWT } from '../support/oidc-provider.native.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { now, travelTo, useTravellingService } from '../support/time-travel.js';

const HOME = 'https://marbled.example/';
const providers = [];
const newProvider = async () => providers[providers.push(await new OidcProvider().start()) - 1];
let provider;

beforeAll(async () => {
  provider = await newProvider();
  provider.addClient('marbled', HOME, 'a secret');
  service.settings.OIDC_ISSUER = provider.issuer;
});
afterAll(() => providers.forEach((it) => it.stop()));

const [smtp, pushService] = [useMailServer(() => service), usePushReceiver()];
const service = useTravellingService({
  ...{ ADMIN_TOKEN, ...PUSH_SETTINGS },
  ...{ OIDC_CLIENT_ID: 'marbled', OIDC_CLIENT_SECRET: 'a secret' },
});
const [nobody, operator] = [new Caller(service), operatorOf(service)];

const show = async (token, more = {}, caller = nobody) =>
  caller.post('/v1/tokens', { idToken: await token, ...more });
const outcome = ({ status, body }) =>
  status === 201 ? 201 : `${status} ${body.reason ?? body.code}`;

async function signIn(token, more = {}, caller = nobody) {
  const answer = await caller.ok('post', '/v1/tokens', { idToken: await token, ...more });
  return Object.assign(new Caller(service, answer.token), { id: answer.id });
}

async function applicationOn({ issuer }, audience = 'marbled') {
  const key = await newApplication(service);
  await operator.ok('patch', `/v1/admin/applications/${key.id}`, { oidc: { issuer, audience } });
  return [{ applicationId: key.id }, key];
}

describe('the service’s own provider', () => {
  test('makes a player the first time, who is a subject and not an address', async () => {
    const claims = { sub: 'ann', name: 'Ann', email: 'ann@example.com' };
    const devices = await Promise.all([1, 2, 3].map(() => signIn(provider.sign(claims))));
    const renamed = await signIn(provider.sign({ ...claims, name: 'Anne' }));
    expect(new Set([...devices, renamed].map(({ id }) => id)).size).toBe(1);
    const oidc = { issuer: provider.issuer, subject: 'ann' };
    expect(await renamed.read('/v1/me')).toMatchObject({ name: 'Ann', login: null, oidc });
    expect((await signIn(provider.sign({ ...claims, sub: 'Ann' }))).id).not.toBe(renamed.id);
    expect((await nobody.read('/v1/service')).oidc).toEqual({
      issuer: provider.issuer,
      clientId: 'marbled',
      name: '127.0.0.1',
    });
  });

  test('signs in over GraphQL, and gives a repeat its first token', async () => {
    const input = { idToken: await provider.sign(), name: 'Bo', idempotencyKey: randomUUID() };
    const query = 'mutation ($input: SignInInput!) { signIn(input: $input) { name token } }';
    const first = await nobody.graphql(query, { input });
    expect(first.data.signIn.name).toBe('Bo');
    expect(await nobody.graphql(query, { input })).toEqual(first);
  });

  test.each([
    [{ name: ' Cy\nBell ' }, 'Cy Bell'],
    [{ name: 'Deleted player', given_name: 'Di' }, 'Di'],
    [{ name: 'x'.repeat(65), nickname: 7, preferred_username: 'ed' }, 'ed'],
    [{ preferred_username: 'flo@example.com' }, 'Player'],
  ])('names a player with %j %s', async (claims, name) => {
    expect((await show(provider.sign(claims))).body.name).toBe(name);
  });

  const seconds = () => Math.floor(now() / 1000);
  const tampered = async () => {
    const [own, others] = [await provider.sign(), await provider.sign()];
    return own.replace(/\..*\./, /\..*\./.exec(others)[0]);
  };
  const keyedByPublicKey = () =>
    new SignJWT(provider.claims({}))
      .setProtectedHeader({ alg: 'HS256', kid: provider.keys[0].kid })
      .sign(Buffer.from(provider.keys[0].x));
  const bringingItsKey = async () => {
    const key = await newKey();
    return provider.sign({}, { key, jwk: { ...key, d: undefined } });
  };
  // prettier-ignore
  test.each([
    ['forged under the key’s id', async () => provider.sign({}, { key: await newKey(), kid: provider.keys[0].kid }), 'BAD_SIGNATURE'],
    ['forged with a key that it brings', bringingItsKey, 'BAD_SIGNATURE'],
    ['changed after signing', tampered, 'BAD_SIGNATURE'],
    ['unsigned', () => new UnsecuredJWT(provider.claims({})).encode(), 'BAD_ALGORITHM'],
    ['signed with the public key as a secret', keyedByPublicKey, 'BAD_ALGORITHM'],
    ['expired', () => provider.sign({ exp: seconds() - 10 }), 'EXPIRED'],
    ['everlasting', () => provider.sign({ exp: undefined }), 'NOT_AN_ID_TOKEN'],
    ['for later', () => provider.sign({ nbf: seconds() + 300 }), 'NOT_YET_VALID'],
    ['for another client', () => provider.sign({ aud: 'other' }), 'WRONG_AUDIENCE'],
    ['given to another of its audiences', () => provider.sign({ aud: ['marbled', 'other'], azp: 'other' }), 'WRONG_AUDIENCE'],
    ['from another issuer', () => provider.sign({ iss: `${provider.issuer}/other` }), 'WRONG_ISSUER'],
    ['about nobody', () => provider.sign({ sub: '' }), 'BAD_SUBJECT'],
    ['an access token', () => provider.sign({}, { typ: 'at+jwt' }), 'NOT_AN_ID_TOKEN'],
    ['a notice of a logout', () => provider.sign({ events: {} }), 'NOT_AN_ID_TOKEN'],
    ['no token at all', () => 'a.b', 'NOT_AN_ID_TOKEN'],
  ])('refuses a token that is %s', async (_, token, reason) => {
    const before = await operator.read('/v1/admin/players?limit=1');
    expect(outcome(await show(token()))).toBe(`401 ${reason}`);
    expect(await operator.read('/v1/admin/players?limit=1')).toEqual(before);
  });

  test.each([
    [{}, 'login'],
    [{ login: 'ann' }, 'password'],
    [{ login: 'ann', password: 'x', idToken: 'x' }, 'idToken'],
    [{ login: 'ann', password: 'x', applicationId: 'x' }, 'idToken'],
  ])('%j is refused for its %s', async (body, field) => {
    expect((await nobody.post('/v1/tokens', body)).body).toMatchObject({ status: 400, field });
  });

  test('a guest who links an account keeps their games, and can take nobody else’s', async () => {
    const [guest, other] = [await register(service), await register(service)];
    const [game, token] = [await guest.create({ ruleset: DUEL }), provider.sign()];
    expect((await signIn(token, {}, guest)).id).toBe(guest.id);
    expect((await (await signIn(token)).game(game)).you).toBe(0);
    expect(outcome(await show(token, {}, guest))).toBe(201);
    expect(outcome(await show(token, {}, other))).toBe('409 LOGIN_TAKEN');
    expect(outcome(await show(provider.sign(), {}, guest))).toBe('409 LIMIT_REACHED');

    await guest.ok('delete', '/v1/me/oidc');
    expect((await signIn(token, {}, other)).id).toBe(other.id);
  });

  test('a recovery code ends a link, which a thief may have made', async () => {
    const [victim, thiefs] = [await register(service), provider.sign()];
    await signIn(thiefs, {}, victim);
    const { code } = await operator.ok('post', `/v1/admin/players/${victim.id}/recovery-code`);
    await nobody.ok('post', '/v1/recoveries', { code });
    expect((await signIn(thiefs)).id).not.toBe(victim.id);
  });

  test('a ban, an export and a deletion cover such a player', async () => {
    const token = provider.sign({ sub: 'gus' });
    const { id } = await signIn(token);
    await operator.ok('patch', `/v1/admin/players/${id}`, { banned: true });
    expect(outcome(await show(token))).toBe('403 BANNED');
    const banned = await signIn(token, { evenIfBanned: true });
    expect((await banned.read('/v1/me/data')).account.oidc.subject).toBe('gus');
    await banned.ok('delete', '/v1/me');
    expect((await signIn(token)).id).not.toBe(id);
  });
});

describe('the web client’s code flow', () => {
  async function comeBack(user) {
    const { url, flow } = await nobody.ok('post', '/browser/oidc/begin', { redirectUri: HOME });
    return { ...flow, query: await provider.visit(url, user) };
  }
  const finish = (body) => nobody.post('/browser/oidc/finish', body);

  test('gives an ID token and a name, once', async () => {
    const arrival = await comeBack('hal');
    const { idToken, name } = (await finish(arrival)).body;
    expect((await show(idToken, { name })).body.name).toBe('User hal');
    expect(outcome(await finish(arrival))).toBe('401 FLOW_FAILED');
  });

  test.each(['state', 'nonce', 'verifier'])('fails with another flow’s %s', async (field) => {
    const [own, other] = [await comeBack('ida'), await comeBack('ida')];
    expect(outcome(await finish({ ...own, [field]: other[field] }))).toBe('401 FLOW_FAILED');
  });

  test('fails if the person is turned away', async () => {
    expect(outcome(await finish(await comeBack('')))).toBe('401 FLOW_FAILED');
  });
});

describe('an application’s provider', () => {
  test('signs in the player whose external id is the subject, who may set email and push', async () => {
    const [ofApp, key] = await applicationOn(provider, 'phone');
    const known = await key.player('U1');
    const tokenOf = (sub) => provider.sign({ aud: 'phone', sub, name: 'Jo' });
    expect((await signIn(tokenOf('U1'), ofApp)).id).toBe(known.id);

    const jo = await signIn(tokenOf('auth|2'), { ...ofApp, locale: 'en-GB' });
    expect(await key.read('/v1/app/players/auth%7C2')).toMatchObject({ id: jo.id, locale: 'en' });
    await smtp.verify(jo);
    await pushService.subscribe(jo);
    expect((await jo.read('/v1/me/data')).pushSubscriptions).toHaveLength(1);
    expect(outcome(await show(tokenOf('has space'), ofApp))).toBe('401 BAD_SUBJECT');
    expect(outcome(await show(provider.sign(), {}, jo))).toBe('403 FORBIDDEN');

    await operator.ok('patch', `/v1/admin/players/${jo.id}`, { banned: true });
    expect(outcome(await show(tokenOf('auth|2'), ofApp))).toBe('403 BANNED');
    await operator.ok('patch', `/v1/admin/applications/${key.id}`, { limits: { maxPlayers: 2 } });
    expect(outcome(await show(tokenOf('U3'), ofApp))).toBe('409 LIMIT_REACHED');
    await operator.ok('patch', `/v1/admin/applications/${key.id}`, { oidc: null });
    expect(outcome(await show(tokenOf('U1'), ofApp))).toBe('401 NO_PROVIDER');
  });

  test('a token for one application opens neither another nor the service', async () => {
    const [one] = await applicationOn(provider, 'one');
    const [sameProvider] = await applicationOn(provider, 'two');
    const [sameAudience] = await applicationOn(await newProvider(), 'one');
    const token = provider.sign({ aud: 'one' });
    const others = [sameProvider, sameAudience, {}, { applicationId: randomUUID() }];
    expect(await Promise.all([one, ...others].map((it) => show(token, it).then(outcome)))).toEqual([
      ...[201, '401 WRONG_AUDIENCE', '401 BAD_SIGNATURE'],
      ...['401 WRONG_AUDIENCE', '401 NO_PROVIDER'],
    ]);
  });

  test.each(['http://id.example', 'http://127.0.0.1.example', 'https://a@id.example', 'id', 7])(
    'cannot be %s',
    async (issuer) => {
      const { id } = await newApplication(service);
      const oidc = { issuer, audience: 'x' };
      const { body } = await operator.send('patch', `/v1/admin/applications/${id}`, { oidc });
      expect(body).toMatchObject({ status: 400, field: 'oidc.issuer' });
    },
  );
});

describe('a provider’s keys', () => {
  test('a new one is taken at once, and one that is withdrawn soon stops working', async () => {
    const own = await newProvider();
    const [[ofApp], [old], next] = [await applicationOn(own), own.keys, await newKey()];
    await signIn(own.sign(), ofApp);
    own.publish([next, old]);
    await signIn(own.sign(), ofApp);
    await signIn(own.sign({}, { key: old, kid: undefined }), ofApp);
    own.publish([next]);
    await travelTo(now() + 10 * 60_000);
    expect(outcome(await show(own.sign({}, { key: old }), ofApp))).toBe('401 BAD_SIGNATURE');
  });

  test('strangers’ tokens cause a few fetches a minute', async () => {
    const own = await newProvider();
    const [[ofApp], key] = [await applicationOn(own), await newKey()];
    for (let round = 0; round < 6; round++) {
      const forged = [1, 2, 3, 4].map(() => show(own.sign({}, { key, kid: randomUUID() }), ofApp));
      expect(new Set((await Promise.all(forged)).map(outcome))).toEqual(
        new Set(['401 BAD_SIGNATURE']),
      );
      await travelTo(now() + 9000);
    }
    expect(own.requests.filter((it) => it !== '/jwks')).toHaveLength(1);
    expect(own.requests.length).toBeLessThanOrEqual(6);
  });

  test.each([
    ['fails', (_, response) => response.writeHead(500).end()],
    ['hangs up', (request) => request.destroy()],
    ['redirects', (_, response) => response.writeHead(302, { location: provider.issuer }).end()],
    ['says too much', (_, response) => response.end(' '.repeat(2_000_000))],
    ['stops half way', (_, response) => response.write('{')],
  ])('a provider that %s gives a 503, and its players play on', async (how, fault) => {
    const own = await newProvider();
    const [ofApp] = await applicationOn(own);
    const player = await signIn(own.sign(), ofApp);
    await travelTo(now() + 10 * 60_000);
    [own.fault, own.requests, provider.requests] = [fault, [], []];

    // Each wait for a silent one takes five real seconds.
    for (let tries = how === 'stops half way' ? 1 : 5; tries > 0; tries--) {
      const answer = await show(own.sign(), ofApp);
      expect([refusal(answer), answer.body.detail]).toEqual([
        '503 UNAVAILABLE',
        expect.stringContaining('provider cannot be reached'),
      ]);
    }
    expect([own.requests.length <= 2, provider.requests]).toEqual([true, []]);
    await player.create({ ruleset: DUEL });

    own.fault = null;
    await travelTo(now() + 20_000);
    await signIn(own.sign(), ofApp);
    expect(new Set(service.faults.map((it) => JSON.parse(it).msg))).toEqual(
      new Set(['an OpenID provider failed']),
    );
    service.log = '';
  });
});
