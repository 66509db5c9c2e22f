// All that one caller can get out of a running game, by every operation in the two specs. An
// operation or an input that is added later is called too, or makes this throw until it is named.
import { getNamedType } from 'graphql';
import { until } from './api.js';
import { OPERATIONS } from './operation-list.js';
import { everything } from './selection.js';
import { listen, subscribe } from './streams.js';

const NOT_CALLED = [
  // They change a player, and know no game.
  ...['registerPlayer', 'renameMe', 'deleteMe', 'setCredentials', 'signIn', 'createTicket'],
  ...['revokeToken', 'revokeOtherTokens', 'createWebhook', 'rotateWebhookSecret', 'deleteWebhook'],
  ...['recoverAccount', 'unlinkOidc', 'blockPlayer', 'unblockPlayer'],
  ...['setSchedule', 'setVacation', 'endVacation', 'joinQueue', 'leaveQueue'],
  ...[
    'setEmail',
    'deleteEmail',
    'verifyEmail',
    'undoEmailChange',
    'requestPasswordReset',
    'resetPassword',
  ],
  ...['createPushSubscription', 'deletePushSubscription'],
  // They change a tournament, and answer with nothing of its games.
  ...[
    'createTournament',
    'enterTournament',
    'withdrawEntrant',
    'startTournament',
    'cancelTournament',
  ],
  // They answer from what they are sent, and read no stored game.
  ...['analysis', 'rules', 'createGame', 'importGame'],
  // It can end the game, which opens its secrets.
  'resignGame',
];

/** A key and the admin token are tried in `test/applications/callers.long.test.ts`. */
const NOT_FOR_PLAYERS = /^admin[A-Z]|^appPlayer|AppPlayer/;

/** These need one of two optional inputs. */
const ONE_OF = { substitutePlayer: 'playerId', correctResult: 'winner' };

/** The values to try for each input. Optional ones with none choose a page or a filter. */
function valuesFor({ id, invite, watch, ruleset }, { version, seats }, moves) {
  return {
    gameId: [id],
    playerId: seats.flatMap(({ player }) => player?.id ?? []),
    webhookId: [id],
    queueId: [id],
    tournamentId: [id],
    pool: [`${ruleset.game}-${ruleset.seats}-${ruleset.teams}-${ruleset.mode}`],
    nodeId: [id],
    code: [invite],
    invite: [invite],
    watch: [watch],
    view: [...seats.keys(), 'all', 'spectator'].map(String),
    at: Array.from({ length: version }, (_, index) => version - index),
    include: ['game'],
    text: ['true'],
    bots: [true],
    rules: ['any'],
    facing: [1],
    labels: ['holes'],
    game: [ruleset.game],
    status: ['playing'],
    move: moves,
    autoPlay: [false],
    seat: [1],
    seconds: [60],
    number: [1],
    winner: [0],
    reason: ['It was agreed'],
    moves: [['pass']],
    ...{ limit: [], after: [], 'Last-Event-ID': [], 'Act-As': [], ticket: [], lang: [] },
    ...{ seats: [], teams: [], mode: [], preset: [], turn: [], role: [] },
    ...{ tag: [], host: [], since: [], until: [], player: [], mine: [] },
  };
}

/** The least that can be sent; that with each value in turn; and each view with all the rest. */
function variationsOf({ name, kind, inputs: declared }, values) {
  const inputs = declared.map((it) => (it.name === ONE_OF[name] ? { ...it, required: true } : it));
  const isRead = kind !== 'mutation';
  if (!isRead && !inputs.some(({ meaning }) => meaning === 'gameId'))
    throw new Error(`${name} names no game. Say why it is not called, or how to call it.`);
  const used = inputs.filter(({ required }) => required || isRead);
  const unknown = used.find(({ meaning }) => !values[meaning]);
  if (unknown) throw new Error(`Give values to try for ${unknown.meaning}, an input of ${name}.`);

  const firsts = (some) =>
    Object.fromEntries(
      some.flatMap(({ name, meaning }) => values[meaning].slice(0, 1).map((it) => [name, it])),
    );
  const least = firsts(used.filter(({ required }) => required));
  return [
    least,
    ...used.flatMap(({ name, meaning, required }) =>
      values[meaning].slice(required ? 1 : 0).map((value) => ({ ...least, [name]: value })),
    ),
    ...(used.some(({ name }) => name === 'view') ? values.view : []).map((view) => ({
      ...firsts(used),
      view,
    })),
  ];
}

/** How much a stream has to send before it waits for news. */
async function backlogOf({ name }, caller, { id, version }) {
  if (name === 'gameEvents') return version;
  if (name === 'messageEvents')
    return (await caller.get(`/v1/games/${id}/messages`)).body.items?.length ?? Infinity;
  // It is given a game's id, and its refusal is waited for.
  if (name === 'tournamentEvents') return Infinity;
  if (name !== 'myTurns') throw new Error(`Say how much ${name} sends before it waits.`);
  // One who has no token is refused, and that is waited for.
  return caller.token ? (await caller.read('/v1/me/games?turn=mine')).items.length : Infinity;
}

async function drained(stream, count) {
  await until(() => stream.hasEnded || stream.items.length >= count);
  stream.close();
  return { ids: stream.ids, items: stream.items, errors: [...stream.errors] };
}

export async function overRest(caller, { kind, method, path, inputs }, input, backlog) {
  const sentIn = (place) =>
    inputs
      .filter((it) => it.in === place && it.name in input)
      .map(({ name }) => [name, input[name]]);
  const url = `${path.replace(/{(\w+)}/g, (_, name) => input[name])}?${new URLSearchParams(sentIn('query'))}`;
  const headers = Object.fromEntries(sentIn('header'));
  if (kind === 'subscription') {
    const stream = await listen(caller, url, headers);
    if (stream.status === 200) return drained(stream, backlog);
  }
  const body = kind === 'mutation' ? Object.fromEntries(sentIn('body')) : undefined;
  const answer = await caller.send(method, url, body, headers);
  return {
    status: answer.status,
    etag: answer.headers.etag,
    text: answer.text ?? String(answer.body),
  };
}

export function overGraphql(caller, { kind, field: { name, args, type } }, input, backlog) {
  // A size that is a variable is charged as the largest. A page holds ten records at most.
  const isPage = args.some((it) => it.name === 'first');
  const fixed = isPage ? [`first: ${name === 'exportMyGames' ? 10 : 100}`] : [];
  const variables = args.filter((it) => it.name !== 'first');
  const declared = variables.map((it) => `$${it.name}: ${it.type}`).join();
  const passed = [...variables.map((it) => `${it.name}: $${it.name}`), ...fixed].join();
  const output = getNamedType(type).name;
  // A page's edges repeat its nodes, and both together would be over the limit on cost.
  const selection = everything(output, [`${output}.edges`]);
  const query = `${kind} ${declared && `(${declared})`} { ${name}${passed && `(${passed})`} ${selection} }`;
  return kind === 'subscription'
    ? drained(subscribe(caller, query, input), backlog)
    : caller.graphql(query, kind === 'mutation' ? { input } : input);
}

async function walk(caller, game, kinds, moves = []) {
  const now = await caller.game(game, `?watch=${game.watch}`);
  const values = valuesFor(game, now, moves);
  const seen = [];
  for (const operation of OPERATIONS) {
    const { api, name, kind } = operation;
    if (NOT_CALLED.includes(name) || NOT_FOR_PLAYERS.test(name) || !kinds.includes(kind)) continue;
    const backlog = kind === 'subscription' && (await backlogOf(operation, caller, now));
    // A PNG is slow to draw, and is drawn from the SVG, of which every version is tried.
    const tried =
      name === 'boardPng' ? { ...values, at: [now.version], facing: [], labels: [] } : values;
    for (const input of variationsOf(operation, tried)) {
      const answer = await (api === 'rest' ? overRest : overGraphql)(
        caller,
        operation,
        input,
        backlog,
      );
      // Such a request never reached the game, so it would prove nothing.
      if (/INVALID_INPUT|QUERY_TOO_COMPLEX/.test(JSON.stringify(answer)))
        throw new Error(`${name} was called wrongly over ${api}: ${JSON.stringify(answer)}`);
      seen.push({ api, name, input, answer });
    }
  }
  return seen;
}

/**
 * Every read and stream, answers and refusals alike, as `{ api, name, input, answer }`.
 * `game` is as a member sees it, with its codes.
 */
export function everythingReadBy(caller, game) {
  return walk(caller, game, ['query', 'subscription']);
}

/**
 * The same for every change that names the game, with each of `moves` tried as a move. For a member
 * some succeed, so the game is left with more entries, and perhaps with new codes.
 */
export function everythingAnsweredTo(caller, game, moves = ['d1:t0-t0']) {
  return walk(caller, game, ['mutation'], moves);
}

/** Both, in that order. */
export async function everythingSeenBy(caller, game, moves?: string[]) {
  return [
    ...(await everythingReadBy(caller, game)),
    ...(await everythingAnsweredTo(caller, game, moves)),
  ];
}
