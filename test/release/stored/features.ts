/**
 * Stores one of everything that the second release added, through its SDK, and then uses it all.
 * Between them the two halves call each operation that came with that release.
 */
import assert from 'node:assert/strict';
import { createECDH, randomBytes } from 'node:crypto';
import { tokenIn } from '../../support/mail-server.js';
import { begin, DUEL, playOn, signUp, TOCK, until } from '../playing.js';

export const ADMIN_TOKEN = 'an-admin-token-that-is-only-for-tests';

const DOG = { ...TOCK, preset: 'dog' };
const POOL = 'marbles-2-2-cards';
const SLOW = { turnSeconds: 86_400, bankSeconds: 7200, quietTime: true };

/** Gives the people, their games, the requests whose answers must stay the same, and what else is needed later. */
export async function fillFeatures(visitor, { mail, hookUrl }) {
  const operator = visitor.withToken(ADMIN_TOKEN);
  const people = [];
  for (const name of ['Hal', 'Ida', 'Jo', 'Kit']) people.push(await signUp(visitor, name));
  const games = await fillGames(people);
  const club = await fillApplication(visitor, operator);
  const account = await fillAccount(operator, people, mail, hookUrl);
  const ticket = await people[2].client.joinQueue({ ruleset: DUEL, turnSeconds: 86_400 });

  const outcast = await signUp(visitor, 'Lou');
  await operator.adminUpdatePlayer(outcast.id, { banned: true });
  await operator.adminHideGame(games.rated.id);
  games.rated.isHidden = true;

  const [hal, ida, jo] = people;
  const asked = ({ token }, ...paths) => paths.map((path) => ({ token, path: `/v1${path}` }));
  const questions = [
    ...asked(hal, '/me/schedule', '/me/email', '/me/push-subscriptions', '/me/blocks'),
    ...asked(hal, `/players/${hal.id}/ratings`, `/players/${hal.id}/ratings/${POOL}/history`),
    ...asked(hal, `/games/${games.exchanging.id}/rules`, '/standings'),
    ...asked(ida, `/games/${games.planned.id}/plan`, `/games/${games.planned.id}/messages`),
    ...asked(jo, '/queue'),
    ...asked(club, '/app/players', '/standings?tag=spring', '/me/games', '/me/games?tag=spring'),
    ...asked(club, '/me/games?limit=1', '/me/games?since=2020-01-01&limit=1'),
    ...asked({ token: ADMIN_TOKEN }, `/admin/applications/${club.id}`, '/admin/players?q=Lou'),
    ...asked({ token: ADMIN_TOKEN }, `/admin/audit?targetId=${outcast.id}`),
  ];
  return { people, games, club, account, ticket, outcast, questions };
}

async function fillGames(people) {
  const [hal, ida] = people;
  const exchanging = await begin({ ruleset: DOG }, people, 1);

  await hal.client.setSchedule({
    timeZone: 'Asia/Kolkata',
    quietHours: { from: '22:00', to: '07:00' },
  });
  await goOnVacation(hal.client);
  const planned = await begin({ ruleset: DUEL, dealer: 1, ...SLOW }, [hal, ida], 2);
  const { ruleset, position } = await ida.client.game(planned.id);
  const { legalMoves } = await ida.client.analysis({ ruleset, position: { ...position, turn: 1 } });
  const moves = legalMoves.slice(0, 16).map(({ move }) => move);
  await ida.client.setPlan(planned.id, { moves, evenIfDisturbed: true });

  for (const text of ['Bonne chance ♠', 'Oops', 'Your turn'])
    await hal.client.sendMessage(planned.id, { text });
  await hal.client.deleteMessage(planned.id, 2);
  await ida.client.markMessagesRead(planned.id, { through: 1 });

  const rated = await ratedDuel(hal, ida);
  await until('a rating', async () => (await hal.client.playerRatings(hal.id).all()).length > 0);
  return { exchanging, planned, rated, hosted: await hostWithoutSeat(people) };
}

/** A clock that stands still is given nothing back for the upgrade's outage, so its game stays the same. */
function goOnVacation(client) {
  return client.setVacation({ until: new Date(Date.now() + 86_400_000) });
}

async function ratedDuel(winner, loser) {
  const terms = { ruleset: DUEL, rated: true };
  await winner.client.joinQueue(terms);
  const ticket = await loser.client.joinQueue(terms);
  const id = await until('a match', async () => (await loser.client.queueTicket(ticket.id)).gameId);
  await playOn(id, [winner, loser], 2);
  await loser.client.resignGame(id);
  return { id, players: [winner, loser] };
}

async function hostWithoutSeat([host, ida, jo, kit]) {
  const { client } = host;
  const { id } = await client.createGame({ ruleset: DUEL, seat: null, ...SLOW });
  await client.invitePlayer(id, { playerId: kit.id });
  await client.invitePlayer(id, { playerId: kit.id, seat: 1 });
  await client.withdrawInvitation(id, kit.id);
  await kit.client.joinGame(id, { invite: (await client.game(id)).invite, seat: 0 });
  await client.freeSeat(id, 0);
  for (const guest of [ida, jo])
    await guest.client.joinGame(id, { invite: (await client.game(id)).invite });
  await client.extendDeadline(id, { seconds: 60 });
  await client.pauseGame(id);
  await client.resumeGame(id);
  await client.endGame(id, { winner: 0 });
  return { id, players: [host, ida, jo] };
}

async function fillApplication(visitor, operator) {
  const { id } = await operator.adminCreateApplication({ name: 'Club' });
  await operator.adminUpdateApplication(id, { limits: { maxOpenGames: 77 } });
  const { id: keyId, key: token } = await operator.adminCreateKey(id, { label: 'Second' });
  const client = visitor.withToken(token);
  for (const name of ['mo', 'nia']) {
    await client.putAppPlayer(name, { name, metadata: { name } });
    await goOnVacation(client.actingAs(name));
  }
  const players = ['mo', 'nia'].map((externalId, seat) => ({ externalId, seat }));
  const games = [];
  for (const clocks of [{}, { ...SLOW, turnSeconds: 172_800 }, SLOW, {}])
    games.push(await client.createGame({ ruleset: DUEL, players, tags: ['spring'], ...clocks }));
  const { endedAt } = await client.actingAs('nia').resignGame(games[0].id);
  const short = await client.createAppPlayerToken('mo', { seconds: 3600 });
  return { id, keyId, token, client, endedAt, running: games[1].id, shortToken: short.token };
}

async function fillAccount(operator, [hal, ida, jo, kit], mail, hookUrl) {
  await hal.client.setCredentials({ login: 'hal', password: 'four marbles home' });
  await verifiedAddress(hal, mail, { notices: false, reminders: false });
  await hal.client.blockPlayer(kit.id);
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await hal.client.createPushSubscription({ endpoint: `${hookUrl}push`, keys });

  // These were mailed or handed out, and have not been used.
  await hal.client.requestPasswordReset({ address: addressOf(hal) });
  await ida.client.setEmail({ address: addressOf(ida), notices: false, reminders: false });
  return {
    pushPublicKey: (await hal.client.service()).pushPublicKey,
    resetToken: tokenIn(await mail.take(addressOf(hal))),
    verifyToken: tokenIn(await mail.take(addressOf(ida))),
    recoveryCode: (await operator.adminCreateRecoveryCode(jo.id)).code,
  };
}

export const addressOf = ({ id }) => `${id}@example.com`;

export async function verifiedAddress(player, mail, choices = {}) {
  await player.client.setEmail({ address: addressOf(player), ...choices });
  await player.client.verifyEmail({ token: tokenIn(await mail.take(addressOf(player))) });
}

/** What those people do next. `visitor` may call another service than the one that stored it all. */
export async function useFeatures(visitor, stored, hookUrl) {
  const here = (it) => ({ ...it, client: visitor.withToken(it.token) });
  const [people, operator] = [stored.people.map(here), visitor.withToken(ADMIN_TOKEN)];
  await useGames(people, stored);
  await useApplication(visitor, here(stored.club));
  await useOperator(operator, stored);
  await useAccounts(visitor, people, stored.account, hookUrl);
}

async function useGames(people, { games: { exchanging, planned, rated }, ticket }) {
  const [hal, ida, jo, kit] = people;
  assert.equal(
    (await hal.client.gameRules(exchanging.id)).rulesId,
    (await hal.client.rules({ ruleset: DOG })).rulesId,
  );
  assert((await hal.client.presets().all()).some(({ id }) => id === 'dog'));
  await playOn(exchanging.id, people, 6);
  const log = await hal.client.gameLog(exchanging.id).all();
  assert(log.some(({ events }) => events.some(({ type }) => type === 'GiftReceived')));
  assert((await hal.client.boardPng(exchanging.id)).length > 0);

  const game = await hal.client.game(planned.id);
  assert((await ida.client.plan(planned.id)).moves.length > 0);
  await hal.client.makeMove(game, game.legalMoves[0]);
  await until('the plan to be played', async () =>
    (await hal.client.gameLog(planned.id).all()).some(({ by }) => by === 'plan'),
  );
  await ida.client.deletePlan(planned.id);
  assert.equal((await hal.client.endVacation()).timeZone, (await hal.client.mySchedule()).timeZone);

  const { number } = await ida.client.sendMessage(planned.id, { text: 'Merci' });
  assert.equal((await hal.client.messages(planned.id).all()).at(-1).number, number);
  for await (const message of hal.client.messageEvents(planned.id, { after: number - 1 })) {
    assert.equal(message.text, 'Merci');
    break;
  }

  await ratedDuel(hal, ida);
  await until(
    'a second rating',
    async () => (await hal.client.ratingHistory(hal.id, POOL).all()).length === 2,
  );
  // It takes ten games to be ranked.
  assert.deepEqual(await hal.client.leaderboard(POOL).all(), []);
  const copy = await hal.client.importGame(await hal.client.exportGame(rated.id));
  assert.equal((await hal.client.node(copy.id)).id, copy.id);
  await hal.client.deleteImport(copy.id);

  await kit.client.joinQueue({ ruleset: DUEL, turnSeconds: 86_400 });
  await until(
    'the old ticket to match',
    async () => (await jo.client.queueTicket(ticket.id)).gameId,
  );
  await ida.client.leaveQueue((await ida.client.joinQueue({ ruleset: TOCK })).id);
  assert((await ida.client.myQueueTickets().all()).every(({ status }) => status !== 'waiting'));
}

async function useApplication(visitor, { client, endedAt, running, shortToken }) {
  assert.equal((await visitor.withToken(shortToken).me()).id, (await client.appPlayer('mo')).id);
  await client.actingAs('mo').resignGame(running);
  const since = new Date(Date.parse(endedAt) + 1).toISOString();
  const ended = await client.myGames({ since }).all();
  assert.deepEqual(
    ended.map(({ id }) => id),
    [running],
  );
  const table = await client.standings({ tag: 'spring' }).all();
  assert.deepEqual(
    table.map(({ games, wins }) => [games, wins]),
    [
      [2, 1],
      [2, 1],
    ],
  );
  await client.deleteAppPlayer('nia');
  assert.equal((await client.appPlayers().all()).length, 1);
}

async function useOperator(operator, { club, outcast, games: { planned } }) {
  assert((await operator.adminApplications().all()).some(({ id }) => id === club.id));
  await operator.adminRevokeKey(club.id, club.keyId);
  assert.equal((await operator.adminApplication(club.id)).keys.length, 1);
  await operator.adminDeleteMessage(planned.id, 1);
  assert((await operator.adminMessages(planned.id).all()).some(({ text }) => text === 'Your turn'));
  await operator.adminEndGame(planned.id);
  assert.equal((await operator.adminGame(planned.id)).result.reason, 'operator');
  assert.equal((await operator.adminPlayers({ q: 'Lou' }).all())[0].banned, true);
  assert.equal((await operator.adminExportPlayer(outcast.id)).account.id, outcast.id);
  await operator.adminDeletePlayer(outcast.id);
  assert((await operator.adminAudit({ targetId: outcast.id }).all()).length > 1);
}

async function useAccounts(visitor, [hal, ida, jo, kit], account, hookUrl) {
  assert.equal((await visitor.service()).pushPublicKey, account.pushPublicKey);
  assert.equal((await hal.client.myData()).email.address, addressOf(hal));
  await hal.client.unblockPlayer(kit.id);
  assert.deepEqual(await hal.client.myBlocks().all(), []);
  await hal.client.deletePushSubscription({ endpoint: `${hookUrl}push` });
  assert.deepEqual(await hal.client.myPushSubscriptions().all(), []);
  const hook = await hal.client.createWebhook({ url: `${hookUrl}other` });
  assert.notEqual((await hal.client.rotateWebhookSecret(hook.id)).secret, hook.secret);

  const password = 'a new one, five words';
  await visitor.resetPassword({ token: account.resetToken, password });
  assert.equal((await visitor.signIn({ login: 'hal', password })).id, hal.id);
  await visitor.verifyEmail({ token: account.verifyToken });
  assert.equal((await ida.client.myEmail()).verified, true);
  await ida.client.deleteEmail();
  assert.equal((await visitor.recoverAccount({ code: account.recoveryCode })).id, jo.id);
}
