/** Work that a release leaves waiting. It has players of its own, since it is done as soon as any service runs. */
import assert from 'node:assert/strict';
import { gamesIn, tokenIn } from '../../support/mail-server.js';
import { begin, DUEL, signUp, until } from '../playing.js';
import { addressOf, verifiedAddress } from './features.js';

/** Long enough for the release to have stopped before it passes. */
const SHORT_TURN_SECONDS = 4;

/** A deadline that is about to pass, and a notice that the receiver has not taken. */
export async function leaveUnsettled(visitor, { hookUrl, mail }, hasMail) {
  const mails = hasMail ? await leaveMails(visitor, mail) : null;
  const players = [await signUp(visitor, 'Fay'), await signUp(visitor, 'Gus')];
  const { secret } = await players[0].client.createWebhook({ url: hookUrl });
  const input = { ruleset: DUEL, turnSeconds: SHORT_TURN_SECONDS, onTimeout: 'resign' };
  return { ...(await begin(input, players, 0)), secret, mails };
}

/** The news of a turn and a link to verify an address, neither of which the mail server has taken. */
async function leaveMails(visitor, mail) {
  const [reader, newcomer] = [await signUp(visitor, 'Pat'), await signUp(visitor, 'Quin')];
  await verifiedAddress(reader, mail);
  await mail.stop();
  await Object.assign(mail, { isDown: true }).start();
  await newcomer.client.setEmail({ address: addressOf(newcomer) });
  const { id } = await begin({ ruleset: DUEL, dealer: 1 }, [reader, newcomer], 0);
  await until('the mail server to refuse', () => mail.turnedAway > 0);
  return { reader, newcomer, gameId: id };
}

export async function expectToSettle(visitor, { unsettled, stoppedAt }, { receiver, mail }) {
  const { id, players, secret, mails } = unsettled;
  const client = visitor.withToken(players[0].token);
  await until('the deadline to pass', async () => (await client.game(id)).result);
  const { result, endedAt } = await client.game(id);
  assert.equal(result.reason, 'resignation');
  assert(Date.parse(endedAt) > stoppedAt, 'The release was still running at the deadline.');

  // The release queued the first, and today's service the second.
  for (const type of ['game-started', 'game-ended']) {
    const isIt = (notice) => notice.type === type && notice.gameId === id;
    await until(`the notice ${type}`, () => receiver.notices(secret).some(isIt));
  }

  if (!mails) return;
  assert.deepEqual(gamesIn(await mail.take(addressOf(mails.reader))), [mails.gameId]);
  await visitor.verifyEmail({ token: tokenIn(await mail.take(addressOf(mails.newcomer))) });
}
