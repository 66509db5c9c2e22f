import { randomUUID } from 'node:crypto';
import { Config } from '../../dist/src/platform/config.js';
import { Caller, DUEL, refusal, register } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { spec } from '../support/contract.native.js';
import { OidcProvider } from '../support/oidc-provider.native.js';
import { marbled } from '../support/processes.js';
import { useService } from '../support/service.js';
import { Cup } from '../tournaments/support.js';

let provider;
beforeAll(
  async () => (service.settings.OIDC_ISSUER = (provider = await new OidcProvider().start()).issuer),
);
afterAll(() => provider.stop());

const service = useService({ ADMIN_TOKEN, REGISTRATION: 'invite', OIDC_CLIENT_ID: 'marbled' });
const [nobody, operator] = [new Caller(service), operatorOf(service)];
const registering = (invite, headers) =>
  nobody.post('/v1/players', { name: 'New', invite }, headers);

async function redeem(code) {
  const { id, token } = await nobody.ok('post', '/v1/recoveries', { code });
  return Object.assign(new Caller(service, token), { id });
}

const member = async () =>
  redeem((await operator.ok('post', '/v1/admin/players', { name: 'Gran' })).code);

/** All that a caller with no token may try. The rest is refused before it is looked at. */
const OPEN = [
  ...['service', 'rulesets', 'presets', 'decks', 'registerPlayer', 'signIn', 'recoverAccount'],
  ...['verifyEmail', 'undoEmailChange', 'requestPasswordReset', 'resetPassword', 'gameByInvite'],
];
const BY_WATCH_CODE = [
  ...['game', 'gameRules', 'gameLog', 'gameEvents', 'gameDeck', 'dealProof', 'exportGame'],
  ...['gameReview', 'boardSvg', 'boardPng'],
  ...['tournament', 'tournamentRounds', 'tournamentStandings', 'tournamentEvents'],
];

describe('with REGISTRATION=invite', () => {
  test('only the code of a table that has room registers anyone', async () => {
    const host = await member();
    const make = (more = {}) => host.create({ ruleset: DUEL, visibility: 'public', ...more });
    const [table, cancelled, hidden] = [await make(), await make(), await make()];
    await host.act(cancelled, 'cancel');
    await operator.ok('post', `/v1/admin/games/${hidden.id}/hide`, {});
    const ofApplication = await (await newApplication(service)).create({ ruleset: DUEL });
    const wrong = [undefined, '', 'wrong', table.watch, table.id];
    for (const code of [...wrong, ...[cancelled, hidden, ofApplication].map((it) => it.invite)])
      expect([code, refusal(await registering(code))]).toEqual([code, '403 REGISTRATION_CLOSED']);

    const key = { 'idempotency-key': randomUUID() };
    const { body } = await registering(` ${table.invite}\n`, key);
    await new Caller(service, body.token).act(table, 'join', { invite: table.invite });
    expect(refusal(await registering(table.invite))).toBe('403 REGISTRATION_CLOSED');
    expect((await registering(table.invite, key)).body).toEqual(body);
  });

  test('GraphQL is the same', async () => {
    const { invite } = await (await member()).create({ ruleset: DUEL });
    const query = 'mutation ($input: NameInput!) { registerPlayer(input: $input) { name } }';
    const { errors } = await nobody.graphql(query, { input: { name: 'New' } });
    expect(errors[0].extensions.code).toBe('REGISTRATION_CLOSED');
    const { data } = await nobody.graphql(query, { input: { name: 'New', invite } });
    expect(data.registerPlayer.name).toBe('New');
  });

  test('a tournament’s code registers people until it starts, and its watch code alone shows it', async () => {
    const cup = await Cup.by(await member(), { visibility: 'public' });
    const { invite, watch } = cup.made;
    expect(refusal(await registering(watch))).toBe('403 REGISTRATION_CLOSED');
    for (const { body } of [await registering(invite), await registering(invite)])
      await cup.enter(new Caller(service, body.token));
    await cup.start();
    expect(refusal(await registering(invite))).toBe('403 REGISTRATION_CLOSED');
    const [{ gameId }] = (await cup.round(1)).pairings;
    for (const path of [
      cup.path,
      `${cup.path}/rounds`,
      `${cup.path}/standings`,
      `/v1/games/${gameId}`,
    ]) {
      const answers = [await nobody.get(path), await nobody.get(`${path}?watch=${watch}`)];
      expect([path, ...answers.map(({ status }) => status)]).toEqual([path, 404, 200]);
    }
  });

  test('with no token, every other operation is refused', async () => {
    const letIn = [];
    for (const [path, methods] of Object.entries(spec.paths)) {
      for (const [method, { operationId }] of Object.entries(methods)) {
        if (operationId.startsWith('admin')) continue;
        const { status } = await nobody.send(method, path.replace(/{\w+}/g, randomUUID()));
        if (status !== 401) letIn.push(operationId);
      }
    }
    expect(letIn.sort()).toEqual([...OPEN, ...BY_WATCH_CODE].sort());
    const { errors } = await nobody.graphql('{ games { nodes { id } } }');
    expect(errors[0].message).toBe('This service is private. Sign in first.');
  });

  test('a public game is public only to players, and its codes open it alone', async () => {
    const [host, guest, neighbour] = [await member(), await member(), await member()];
    const [game, other] = [
      await host.create({ ruleset: DUEL, visibility: 'public' }),
      await host.create({ ruleset: DUEL, visibility: 'public' }),
    ];
    expect((await nobody.read(`/v1/invites/${game.invite}`)).id).toBe(game.id);
    await guest.act(game, 'join', {});
    await guest.act(game, 'resign');

    const paths = Object.keys(spec.paths)
      .filter((it) => BY_WATCH_CODE.includes(spec.paths[it].get?.operationId))
      .filter((it) => it.startsWith('/v1/games/'))
      .map((it) => it.replace('{id}', game.id));
    for (const path of paths) {
      const answers = [nobody.get(path), nobody.get(`${path}?watch=${other.watch}`)];
      answers.push(nobody.get(`${path}?watch=${game.watch}`), neighbour.get(path));
      const statuses = (await Promise.all(answers)).map(({ status }) => status);
      expect([path, statuses]).toEqual([path, [404, 404, 200, 200]]);
    }

    const through = (fields) =>
      nobody.graphql(`{ game(id: "${game.id}", watch: "${game.watch}") { host { ${fields} } } }`);
    expect((await through('name')).data.game.host.name).toBe('Gran');
    for (const field of ['stats', 'ratings']) {
      const { errors } = await through(`${field} { __typename }`);
      expect(errors[0].extensions.code).toBe('UNAUTHENTICATED');
    }
  });
});

describe('with REGISTRATION=closed', () => {
  beforeAll(async () => {
    service.settings.REGISTRATION = 'closed';
    await service.restart();
  });

  test('no code registers anyone, and the service says so', async () => {
    const { invite } = await (await member()).create({ ruleset: DUEL });
    expect(refusal(await registering(invite))).toBe('403 REGISTRATION_CLOSED');
    await expect(register(service)).rejects.toThrow('takes no new players');
    expect((await nobody.read('/v1/service')).registration).toBe('closed');
  });

  test('the operator, the provider and an application still make players', async () => {
    const settings = { ADMIN_TOKEN, MARBLED_URL: service.url };
    const { stdout } = await marbled(['admin', 'players', 'create', 'Oma'], settings);
    const [, code] = /The code is (\S+)/.exec(stdout);
    const oma = await redeem(code);
    expect((await oma.read('/v1/me')).name).toBe('Oma');
    await expect(redeem(code)).rejects.toThrow('401');
    const { items } = await operator.read(`/v1/admin/audit?targetId=${oma.id}`);
    expect(items).toMatchObject([{ action: 'player-created' }]);

    await nobody.ok('post', '/v1/tokens', { idToken: await provider.sign() });
    await (await (await newApplication(service)).player('U1')).create({ ruleset: DUEL });
  });
});

test.each([
  [{ REGISTRATION: 'off' }, 'REGISTRATION must be one of open, invite, closed'],
  [{ OIDC_ISSUER: 'http://id.example', OIDC_CLIENT_ID: 'x' }, 'only on loopback'],
  [{ OIDC_ISSUER: 'https://id.example' }, 'must be set together'],
])('the settings %j are refused', (settings, why) => {
  expect(() => Config.from(settings)).toThrow(why);
});
