// Every operation in the two specs, tried as each kind of caller. A new one is tried too.
import { randomUUID } from 'node:crypto';
import { botsAt, Caller, DUEL, playOn, register, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { spec } from '../support/contract.native.js';
import { overGraphql, overRest } from '../support/every-route.js';
import { OPERATIONS } from '../support/operation-list.js';
import { useReceivers } from '../support/receivers.js';
import { useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';
import { Cup } from '../tournaments/support.js';

const service = useService({ ADMIN_TOKEN, WEBHOOK_ALLOW_PRIVATE: 'true' });
const operator = operatorOf(service);
const receiver = useReceivers();
const isAdmin = ({ name }) => name.startsWith('admin');
const DESCRIBED = Object.fromEntries(
  Object.values(spec.paths)
    .flatMap(Object.values)
    .map((it) => [it.operationId, it]),
);

/** The inputs that name something. Each is tried even where it is optional. */
const NAMING = [
  'gameId',
  'playerId',
  'nodeId',
  'webhookId',
  'tokenId',
  'queueId',
  'tournamentId',
  'entrantId',
  'code',
  'invite',
];
const MADE_UP = {
  ...Object.fromEntries(NAMING.map((it) => [it, randomUUID()])),
  ...{ applicationId: randomUUID(), keyId: randomUUID(), externalId: 'made-up' },
};
const tenants = {};
let outside, banned, expired;

/** Two players with a public game in each state and a private one, and all that must not leak of them. */
async function populate(name, players, key?) {
  const [first, second] = players;
  const make = async (visibility, isJoined) => {
    const made = await first.create({
      ruleset: DUEL,
      visibility,
      hints: true,
      metadata: { of: `${name}-metadata` },
    });
    if (isJoined) await second.act(made, 'join', { invite: made.invite });
    return isJoined ? playOn({ game: made, players }, 2) : made;
  };
  const games = [
    await make('public', true),
    await make('public', false),
    await make('public', true),
    await make('private', false),
  ];
  await second.act(games[2], 'resign');
  const hook = await (key ?? first).ok('post', '/v1/me/webhooks', { url: (await receiver()).url });
  if (key) await key.tokenFor(first);
  const [token] = (await first.read('/v1/me/tokens')).items;
  const ticket = await first.ok('post', '/v1/queue', { ruleset: { game: 'marbles', seats: 5 } });
  const cup = await Cup.by(first, { name: `${name}-cup`, visibility: 'public' });
  const entrant = await cup.enter(second);
  const targets = games.map(({ id, invite }, index) => ({
    ...MADE_UP,
    ...{ gameId: id, code: invite, invite, nodeId: index === 0 ? first.id : id },
    ...{ playerId: (index === 3 && key ? key : players[index % 2]).id },
    ...{
      webhookId: hook.id,
      tokenId: token.id,
      queueId: ticket.id,
      tournamentId: cup.made.id,
      entrantId: entrant.id,
      externalId: first.actAs ?? 'none',
    },
  }));
  const marks = [
    ...[
      name,
      hook.id,
      hook.url,
      token.id,
      ticket.id,
      ...[...players, ...(key ? [key] : [])].map(({ id }) => id),
    ],
    entrant.id,
    ...[...games, cup.made].flatMap(({ id, invite, watch }) => [id, invite, watch]),
  ];
  const state = () =>
    Promise.all([
      ...games.map((game) => first.game(game)),
      ...['', '/tokens', '/blocks', '/games'].map((path) => first.read(`/v1/me${path}`)),
      first.read('/v1/queue'),
      cup.read(),
      (key ?? first).read('/v1/me/webhooks'),
    ]);
  return { key, players, games, targets, marks, state };
}

async function application(name) {
  const key = await newApplication(service, name);
  const metadata = { of: `${name}-player` };
  const players = [
    await key.player(`${name}-0`, { metadata }),
    await key.player(`${name}-1`, { metadata }),
  ];
  return populate(name, players, key);
}

beforeAll(async () => {
  tenants.application = await application('Alpha');
  tenants.none = await populate('Plain', [
    await register(service, 'Plain 0'),
    await register(service, 'Plain 1'),
  ]);
  outside = { key: await newApplication(service, 'Beta'), hook: await receiver() };
  expired = await tenants.application.key.tokenFor(tenants.application.players[1], 1);
  banned = await register(service);
  await operator.ok('patch', `/v1/admin/players/${banned.id}`, { banned: true });
});

function exampleOf({ api, name: operation }, name) {
  const { parameters, requestBody } = DESCRIBED[operation];
  if (name === 'url') return outside.hook.url;
  if (name === 'login') return randomUUID();
  if (name === 'record' && api === 'graphql') return '{}';
  const example =
    requestBody?.content['application/json'].example[name] ??
    parameters.find((it) => it.name === name)?.schema.example;
  if (example === undefined) throw new Error(`Give a value for ${name}, an input of ${operation}.`);
  return example;
}

function inputOf(operation, target) {
  const takesGuests = operation.inputs.some(({ name }) => name === 'visibility');
  const valueOf = ({ name, meaning }) =>
    meaning === 'invite' && takesGuests
      ? [target.playerId]
      : (target[meaning] ?? exampleOf(operation, name));
  const used = operation.inputs.filter(({ required, meaning }) => required || meaning in target);
  return Object.fromEntries(used.map((it) => [it.name, valueOf(it)]));
}

/** The answer as text. A stream is read until it has sent `items`, or is refused. */
async function attempt(caller, operation, target, items = operation.name === 'myTurns' ? 0 : 1) {
  const send = operation.api === 'rest' ? overRest : overGraphql;
  const { etag, ...answer } = await send(caller, operation, inputOf(operation, target), items);
  // Such a request never reached the guard, so it would prove nothing.
  expect([operation.name, codeIn(JSON.stringify(answer))]).not.toEqual([
    operation.name,
    'QUERY_TOO_COMPLEX',
  ]);
  return JSON.stringify(answer).replaceAll('\\"', '"');
}

const codeIn = (answer) => /"code":"([A-Z_]+)"/.exec(answer)?.[1] ?? null;
const labelOf = ({ api, name }) => `${name} over ${api}`;
// An open service passes over the code that one registers with. test/sign-in tries it on a closed one.
const names = (operation) =>
  operation.name !== 'registerPlayer' &&
  operation.inputs.some(({ meaning }) => NAMING.includes(meaning));

// These come first: wrong admin tokens from the other callers then shut this address out.
describe.each([
  // A backup is the database itself, and a deleted application has no game left to look at.
  [
    'the operator',
    () => operator,
    (it) => isAdmin(it) && !/Backup|DeleteApplication/.test(it.name),
  ],
  ['a key by itself', () => tenants.own.key, (it) => !isAdmin(it)],
  [
    'a host who does not play',
    () => tenants.own.host,
    (it) => !isAdmin(it) && it.name !== 'deleteMe',
  ],
])('%s', (who, callerOf, isTried) => {
  test('is shown no hand and no seed of a running game, by any operation', async () => {
    const key = await newApplication(service);
    const [host, ...players] = await Promise.all(['h', 'a', 'b'].map((id) => key.player(id)));
    tenants.own = { key, host };
    const game = await host.create({
      ruleset: TOCK,
      seat: null,
      seed: 'hands',
      hints: true,
      bots: botsAt([2, 3]),
    });
    for (const player of players) await player.act(game, 'join', { invite: game.invite });
    await until(
      () => key.game(game),
      ({ position }) => position.turn < 2,
    );
    const shown = JSON.stringify(await key.log(game));
    const hands = await Promise.all(players.map(async (it) => (await it.game(game)).position.hand));
    const hidden = hands.flat().filter((card) => !shown.includes(`"${card}"`));
    expect(hidden.length).toBeGreaterThan(5);

    const target = {
      ...MADE_UP,
      gameId: game.id,
      nodeId: game.id,
      playerId: players[0].id,
      code: game.invite,
      invite: game.invite,
      externalId: 'a',
      applicationId: key.id,
    };
    // What ends the game opens its secrets, so that comes last. Rules and decks name every card.
    const ends = ({ name }) => Number(/End|^end|Delete|^delete/.test(name));
    // An import has a seed and cards of its own, which every later export would show.
    const place = (it) => (it.name === 'importGame' ? 0.5 : ends(it));
    const tried = OPERATIONS.filter((it) => isTried(it) && !/^(analysis|decks)$/.test(it.name));
    let [served, isRunning] = [0, true];
    for (const operation of tried.toSorted((a, b) => place(a) - place(b))) {
      const views = operation.inputs.some(({ name }) => name === 'view')
        ? [{ view: '0' }, { view: 'all' }]
        : [];
      for (const more of [{}, ...views]) {
        const answer = await attempt(callerOf(), operation, { ...target, ...more });
        const isOwnGame = /^(createGame|forkGame|importGame)$/.test(operation.name);
        const leaks =
          isRunning && !isOwnGame ? hidden.filter((card) => answer.includes(`"${card}"`)) : [];
        expect([labelOf(operation), leaks, isRunning && /"seed":"\w/.test(answer)]).toEqual([
          labelOf(operation),
          [],
          false,
        ]);
        if (answer.includes(game.id)) served++;
      }
      if (ends(operation)) isRunning = (await key.game(game)).status === 'playing';
    }
    expect(served).toBeGreaterThan(7);
  });
});

describe.each([
  ['nobody', 'application', () => new Caller(service)],
  ['a stranger', 'application', () => register(service, 'Stranger')],
  ['another application', 'application', () => outside.key],
  ['another application’s player', 'application', () => outside.key.player(randomUUID())],
  ['an application', 'none', () => outside.key],
  ['an application’s player', 'none', () => outside.key.player(randomUUID())],
])('%s, who is outside %s,', (_who, tenant, newCaller) => {
  test.each(['rest', 'graphql'])('finds and changes nothing there over %s', async (api) => {
    const { targets, marks, state } = tenants[tenant];
    const [caller, before] = [await newCaller(), await state()];
    const isLast = ({ name }) => Number(name === 'deleteMe');
    const operations = OPERATIONS.filter((it) => it.api === api).sort(
      (a, b) => isLast(a) - isLast(b),
    );

    for (const operation of operations) {
      const label = labelOf(operation);
      if (isAdmin(operation)) {
        const answer = await attempt(caller, operation, targets[0]);
        expect([label, codeIn(answer)]).toEqual([
          label,
          expect.stringMatching(/UNAUTHENTICATED|RATE_LIMITED/),
        ]);
      } else if (names(operation)) {
        // What belongs to another tenant is answered, word for word, as what does not exist.
        const expected = await attempt(caller, operation, MADE_UP);
        const distinct = new Map(targets.map((it) => [JSON.stringify(inputOf(operation, it)), it]));
        for (const target of distinct.values())
          expect([label, await attempt(caller, operation, target)]).toEqual([label, expected]);
      } else {
        const hasCursor = operation.inputs.some(({ name }) => name === 'after');
        for (const more of hasCursor ? [{}, { after: targets[3].gameId }] : [{}]) {
          const answer = await attempt(caller, operation, { ...targets[0], ...more });
          const unsent = answer.replaceAll(`"${targets[0].externalId}"`, '');
          expect([label, marks.filter((mark) => unsent.includes(mark))]).toEqual([label, []]);
        }
      }
    }
    expect(await state()).toEqual(before);
  });
});

test('those same ids do open things to a caller of the same tenant', async () => {
  const { key, targets } = tenants.application;
  const neighbour = await key.player('neighbour');
  const reads = OPERATIONS.filter((it) =>
    /^(game|player|node|gameByInvite|gameEvents|games|tournament\w*)$/.test(it.name),
  );
  for (const operation of reads)
    expect([labelOf(operation), codeIn(await attempt(neighbour, operation, targets[1]))]).toEqual([
      labelOf(operation),
      null,
    ]);
  expect((await neighbour.read('/v1/games')).items).toHaveLength(3);
});

test.each([
  ['a banned player', ['myData', 'deleteMe'], () => banned, 'BANNED'],
  ['an expired token', [], () => expired, 'UNAUTHENTICATED'],
])('%s is refused every operation but %j', async (_who, allowed, callerOf, code) => {
  await until(async () => (await callerOf().get('/v1/me')).body.code === code);
  for (const operation of OPERATIONS.filter(({ name }) => !allowed.includes(name))) {
    const answer = await attempt(callerOf(), operation, tenants.application.targets[0], Infinity);
    const expected = isAdmin(operation)
      ? expect.stringMatching(/UNAUTHENTICATED|RATE_LIMITED/)
      : code;
    expect([labelOf(operation), codeIn(answer)]).toEqual([labelOf(operation), expected]);
  }
});

test('no notice reaches another tenant, by stream or by webhook', async () => {
  const player = await outside.key.player('Alpha-0');
  const listeners = [outside.key, player];
  const streams = await Promise.all(listeners.map((it) => listen(it, '/v1/me/stream')));
  const sockets = listeners.map((it) => subscribe(it, 'subscription { myTurns { id gameId } }'));
  for (const { games, players } of Object.values(tenants).filter((it) => it.games)) {
    await playOn({ game: games[0], players }, 2);
    await players[0].act(games[0], 'resign');
  }
  const own = await outside.key.seat([player, await outside.key.player('other')], { dealer: 1 });
  const heard = [...streams, ...sockets].map(({ items }) => items).concat([outside.hook.notices]);
  await until(() => heard.every((notices) => notices.some(({ gameId }) => gameId === own.id)));
  for (const it of [...streams, ...sockets]) it.close();
  const foreign = [tenants.application, tenants.none].flatMap(({ games }) =>
    games.map(({ id }) => id),
  );
  expect(heard.flat().filter(({ gameId }) => foreign.includes(gameId))).toEqual([]);
});
