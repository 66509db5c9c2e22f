import { randomUUID } from 'node:crypto';
import { ACTIONS } from '../../src/games/access/rights.js';
import { botsAt, Caller, DUEL, register, seatTable, sensible, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { seededUniform } from '../support/chance.js';
import { OPERATIONS } from '../support/operation-list.js';
import { listen } from '../support/streams.js';
import { DAY, now, travelTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService({ ADMIN_TOKEN });

const ON_A_GAME = OPERATIONS.filter(
  ({ api, path }) => api === 'rest' && /\/games\/{id}|\/invites\/{code}/.test(path),
);
/** These would cut a walk short, so they are rarely chosen. */
const ENDINGS = ['cancelGame', 'endGame', 'adminEndGame', 'resignGame', 'adminHideGame'];
/** Slow to compute and the same for every reader, so each is read once. */
const COSTLY = ['boardPng', 'gameReview'];

const isAdmin = (name) => name.startsWith('admin');

const [succeeded, refused] = [new Set(), new Set()];
/** What has been tried already by a reader with the same actions, at a game with the same status. */
const tried = new Set();

/** Input with which the operation would succeed, if the reader has the right to it. */
async function fittingInput(name, { reader, seen, codes, guest }) {
  const { legalMoves, invited, seats } = seen;
  const inputs = {
    id: seen.id,
    code: codes.invite ?? seen.invite ?? 'unknown',
    ...codes,
    seconds: 60,
    autoPlay: false,
    move: legalMoves.length > 0 ? sensible(legalMoves).move : 'pass',
    moves: ['pass'],
    text: name === 'sendMessage' ? 'Hello' : undefined,
    at: name === 'forkGame' ? (seen.startVersion ?? 1) : undefined,
    playerId: name === 'invitePlayer' ? guest.id : (invited[0]?.player.id ?? guest.id),
    seat: name === 'freeSeat' ? seats.length - 1 : undefined,
    rules: 'any',
    number: 1,
    winner: /correctResult/i.test(name) ? 0 : undefined,
    reason: 'It was agreed',
  };
  if (name === 'substitutePlayer') {
    const newcomer = await (seen.hostCaller?.player?.(randomUUID()) ?? register(service));
    Object.assign(inputs, { seat: seen.you ?? 0, playerId: newcomer.id });
  }
  if (name === 'withdrawInvitation')
    inputs.playerId = invited.find((it) => it.heldSeat === seen.you)?.player.id ?? inputs.playerId;
  if (/deleteMessage/i.test(name)) {
    const author = name === 'deleteMessage' ? reader : seen.hostCaller;
    const said = await author.post(`/v1/games/${seen.id}/messages`, { text: 'Oops' });
    // An import has no talk, and so no message that could be removed.
    if (said.status >= 300 && seen.origin === 'import') return null;
    inputs.number = said.body.number ?? 10_000;
  }
  return inputs;
}

async function call({ name, method, path, kind, inputs }, scene) {
  const values = await fittingInput(name, scene);
  if (!values) return null;
  const given = (place) =>
    Object.fromEntries(
      inputs
        .filter((it) => it.in === place && values[it.name] !== undefined)
        .filter((it) => it.name !== 'invite' || name !== 'forkGame')
        .map((it) => [it.name, values[it.name]]),
    );
  const url = `${path.replace(/{(\w+)}/g, (_, key) => values[key])}?${new URLSearchParams(given('query'))}`;
  if (kind !== 'subscription') {
    const hasBody = inputs.some((it) => it.in === 'body');
    return scene.reader.send(method, url, hasBody ? given('body') : undefined);
  }
  const stream = await listen(scene.reader, url);
  stream.close();
  return { status: stream.status };
}

/** Tries every read and all that is not listed, and gives the changes that are listed. */
async function tryAllButChanges(scene) {
  const { actions, status } = scene.seen;
  const isNew = !tried.has(`${status} ${actions}`);
  tried.add(`${status} ${actions}`);
  for (const operation of isNew ? ON_A_GAME : []) {
    const { name, method } = operation;
    const isListed = actions.includes(name);
    if (isListed && (method !== 'get' || (COSTLY.includes(name) && succeeded.has(name)))) continue;
    // Anyone else’s token would count as a wrong guess at the admin token, and shut the address out.
    if (isAdmin(name) && scene.reader.token !== ADMIN_TOKEN) continue;
    await expectOutcome(operation, scene);
  }
  return ON_A_GAME.filter(({ name, method }) => method !== 'get' && actions.includes(name));
}

async function expectOutcome(operation, scene) {
  const [{ name }, { actions }] = [operation, scene.seen];
  const answer = await call(operation, scene);
  if (!answer) return null;
  const outcome =
    answer.status < 300 ? 'succeeds' : `is refused (${Math.floor(answer.status / 100)}xx)`;
  const wanted = actions.includes(name) ? 'succeeds' : 'is refused (4xx)';
  const context = { name, actions, detail: answer.body?.detail };
  expect({ ...context, outcome }).toEqual({ ...context, outcome: wanted });
  (answer.status < 300 ? succeeded : refused).add(name);
  return answer.body;
}

/** Readers of every kind look at a game in turn, and each does one of the things that it lists. */
async function walk(seed, first, people, steps) {
  const below = seededUniform(seed);
  const pick = (items) => items[below(items.length)];
  const [operator, guest] = [operatorOf(service), people.at(-1)];
  const readers = [...people, ...people, operator, new Caller(service), await register(service)];
  let id = first.id;
  for (let step = 0; step < steps; step++) {
    const whole = await operator.read(`/v1/admin/games/${id}`);
    const hostCaller = people.find((it) => it.id === whole.host.id);
    const { invite, watch } = await hostCaller.game(whole);
    const [reader, codes] = [pick(readers), pick([{}, {}, { watch }, { invite }])];
    const path = codes.invite
      ? `/v1/invites/${invite}`
      : `/v1/games/${id}?${new URLSearchParams(codes)}`;
    const read = reader === operator ? { status: 200, body: whole } : await reader.get(path);
    if (read.status !== 200) continue;
    const start = whole.endedAt && (await hostCaller.log(whole)).find(isStart);
    const seen = { ...read.body, hostCaller, startVersion: start?.version };
    const scene = { reader, seen, codes, guest };
    const changes = await tryAllButChanges(scene);
    expect((await hostCaller.game(whole)).version).toBe(whole.version);

    const isInTime = ({ name }) => !ENDINGS.includes(name) || below(steps) < step - steps / 2;
    const wanted = changes.filter(isInTime);
    const untried = wanted.filter(({ name }) => !succeeded.has(name));
    const joins = wanted.filter(({ name }) => name === 'joinGame');
    const change = [untried, joins, wanted].find((it) => it.length > 0);
    if (!change) continue;
    const operation = pick(change);
    const answer = await expectOutcome(operation, scene);
    if (operation.name === 'deleteImport') return;
    if (operation.name === 'rematchGame' && below(2) === 0) id = answer.id;
    await botsRest(operator, id);
  }
}

const isStart = ({ events }) => events.some(({ type }) => type === 'GameStarted');

/** Waits until no bot is to move, so that the game holds still between a reading and a try. */
function botsRest(operator, id) {
  const isStill = ({ waitingFor, seats, expiresAt }) =>
    expiresAt !== null || waitingFor.every(({ seat }) => !seats[seat].bot);
  return until(() => operator.read(`/v1/admin/games/${id}`), isStill);
}

const newPeople = (count) => Promise.all(Array.from({ length: count }, () => register(service)));

test('every operation on a game has a right, and every right is an operation', () => {
  expect(ON_A_GAME.map(({ name }) => name).toSorted()).toEqual(ACTIONS.toSorted());
});

describe('each listed action succeeds, and every other is refused', () => {
  test.each([
    ['a private table', { hints: true }],
    [
      'a public table whose host has no seat',
      { seat: null, visibility: 'public', turnSeconds: 86_400 },
    ],
    ['a table with an exchange', { ruleset: { game: 'tock', preset: 'dog' }, bots: botsAt([2]) }],
  ])('at %s', async (title, input) => {
    const people = await newPeople(4);
    await people[0].ok('put', `/v1/me/blocks/${people[1].id}`);
    await walk(title.length, await people[0].create({ ruleset: DUEL, ...input }), people, 90);
  });

  test.each(['marbles-2-2-one-die', 'dog'])('at a game of %s that is under way', async (name) => {
    const ruleset =
      name === 'dog' ? { game: 'tock', seats: 4, preset: 'dog' } : { game: 'marbles', seats: 2 };
    const { game, players } = await seatTable(service, { ruleset, hints: true, seed: name });
    await walk(name.length, game, [...players, await register(service)], 60);
  });

  test('at an application’s rated table', async () => {
    const key = await newApplication(service);
    const people = [key, await key.player('a'), await key.player('b'), await key.player('c')];
    await walk(1, await key.seat([people[1]], { rated: true, turnSeconds: 86_400 }), people, 60);
  });

  test('at a table that is called off, and at its import', async () => {
    const people = await newPeople(2);
    const [host] = people;
    const game = await host.create({ ruleset: DUEL, invite: [people[1].id] });
    const scene = { reader: host, seen: game, codes: {}, guest: people[1] };
    for (const name of ['withdrawInvitation', 'cancelGame'])
      await expectOutcome(
        ON_A_GAME.find((it) => it.name === name),
        scene,
      );
    await walk(2, game, people, 6);
    const record = await host.read(`/v1/games/${game.id}/export`);
    await walk(3, await host.ok('post', '/v1/games/import', record), people, 40);
  });

  test('at a table that a player has kept waiting for a month', async () => {
    const people = await newPeople(3);
    const game = await people[0].create({ ruleset: DUEL, dealer: 0 });
    await people[1].act(game, 'join', { invite: game.invite });
    expect((await people[0].game(game)).actions).not.toContain('seatBots');
    await travelTo(now() + 31 * DAY);
    const scene = {
      reader: people[0],
      seen: await people[0].game(game),
      codes: {},
      guest: people[2],
    };
    expect(scene.seen.actions).toContain('seatBots');
    await expectOutcome(
      ON_A_GAME.find(({ name }) => name === 'seatBots'),
      scene,
    );
  });

  test('and the walks saw every action do both', () => {
    const lacking = (met) => ACTIONS.filter((name) => !met.has(name));
    expect({
      succeeded: lacking(succeeded),
      refused: lacking(refused).filter((name) => !isAdmin(name)),
    }).toEqual({
      succeeded: [],
      refused: [],
    });
  });
});
