// Plays Tock in a chat channel, with one key and one webhook. See docs/applications.md.
// Usage: MARBLED_KEY=mbk_… node examples/chat-bot/bot.js [URL]
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as bodyOf } from 'node:stream/consumers';
import { isApiError, MarbledClient } from 'marbled/client';
import { Webhook } from 'standardwebhooks';
import { messages, post } from './channel.js';

const baseUrl = process.argv[2] ?? 'http://127.0.0.1:3000';
const app = new MarbledClient({ baseUrl, token: process.env.MARBLED_KEY });
const turnSeconds = Number(process.env.TURN_SECONDS ?? 600);

/** The game that each user was last shown, in which their number will be looked up. */
const offers = new Map();
/** For each channel, its game and the last entry that has been told there. */
const tables = new Map();

async function play(channel, users) {
  if (tables.has(channel)) return post(channel, 'A game is on. `!stop` ends it.');
  for (const user of users) await app.putAppPlayer(user, { name: user });
  const { id } = await app.createGame({
    ruleset: { game: 'tock', seats: 4 },
    players: users.map((externalId, seat) => ({ seat, externalId })),
    bots: [0, 1, 2, 3].slice(users.length).map((seat) => ({ seat, level: 'easy' })),
    turnSeconds,
    metadata: { channel },
  });
  tables.set(channel, { id, told: 0 });
}

async function choose(user, number) {
  const game = offers.get(user);
  if (!game) return post(`@${user}`, 'It is not your turn.');
  const move = game.legalMoves[number - 1];
  if (!move) return post(`@${user}`, `Type a number from 1 to ${game.legalMoves.length}.`);
  offers.delete(user);
  await app.actingAs(user).makeMove(game, move, { minimal: true });
}

async function onMessage({ channel, user, text }) {
  const [command, ...others] = text
    .toLowerCase()
    .split(/[\s,@]+/)
    .filter(Boolean);
  try {
    if (command === '!play') await play(channel, [...new Set([user, ...others])].slice(0, 4));
    else if (command === '!stop' && tables.has(channel)) await app.endGame(tables.get(channel).id);
    else if (/^\d+[.)]?$/.test(text)) await choose(user, parseInt(text));
  } catch (error) {
    if (!isApiError(error)) throw error;
    post(`@${user}`, error.message);
  }
}

/** A hand is shown to its player alone, so this reads as that player. */
async function offer(user, gameId) {
  const player = app.actingAs(user);
  const game = await player.game(gameId, { text: true });
  if (game.legalMoves.length === 0) return;
  const picture = await player.boardPng(gameId, { labels: 'holes', facing: game.you });
  const choices = game.legalMoves.map(({ text }, index) => `${index + 1}. ${text}`);
  offers.set(user, game);
  post(`@${user}`, [...choices, 'Type a number.'].join('\n'), picture);
}

async function onNotice({ type, gameId, version, externalId, metadata: { channel }, text }) {
  const table = tables.get(channel);
  if (table?.id !== gameId) return;
  if (type === 'deadline-near') return post(channel, `@${externalId} ${text}`);
  // A notice may come twice, or after a later one.
  if (version <= table.told) return;
  // It tells its own entry. The bots' moves before that are in the log.
  for await (const entry of app.gameLog(gameId, { after: table.told, text: true }))
    if (entry.version < version) post(channel, entry.text);
  post(channel, text);
  table.told = version;
  if (type === 'game-ended') tables.delete(channel);
  else await offer(externalId, gameId);
}

/** Messages and notices are handled one at a time, so that the channel reads in order. */
let last = Promise.resolve();
const inTurn = (work) => (last = last.then(work).catch((error) => console.error(error)));

const receiver = createServer(async (request, response) => {
  try {
    const notice = new Webhook(hook.secret).verify(await bodyOf(request), request.headers);
    inTurn(() => onNotice(notice));
    response.writeHead(204).end();
  } catch {
    response.writeHead(400).end();
  }
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');
const hook = await app.createWebhook({
  url: `http://127.0.0.1:${receiver.address().port}/`,
  types: ['your-turn', 'deadline-near', 'game-ended'],
});

post('#tock', 'Say `!play` and up to three others. Bots take the empty seats.');
for await (const message of messages()) await inTurn(() => onMessage(message));
await app.deleteWebhook(hook.id);
receiver.close();
