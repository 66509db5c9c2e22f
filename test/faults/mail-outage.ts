/** Two instances whose mail server is down while mail falls due. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { gamesIn, MailServer, tokenIn } from '../support/mail-server.js';
import { defer } from './cleanup.js';
import { Instance } from './instance.js';
import { emptyDatabase, query, until } from './rig.js';
import { call } from './transports.js';

const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };
/** Long enough for a mail that a killed instance had claimed to be taken up by the other. */
const PATIENCE_MS = 150_000;
const UNSENT = `SELECT attempts FROM jobs WHERE kind IN ('news-mail', 'link-mail')`;

/** Gives how many mails were owed. Each must come, and only once. */
export async function mailOutages(postgres, plan) {
  const smtp = await new MailServer().start();
  defer(() => smtp.stop());
  const DATABASE_URL = await emptyDatabase(postgres);
  const settings = { DATABASE_URL, ...smtp.settings, MAIL_DELAY_SECONDS: '0' };
  const instances = await Promise.all(range(2).map(() => new Instance(settings).start()));
  const unsent = () => query(DATABASE_URL, UNSENT);

  let calls = 0;
  async function send(method: string, path: string, token: string | undefined, body) {
    const answer = await call(`${instances[calls++ % 2].url}/v1${path}`, { method, token, body });
    assert(answer.status < 300, `${path} was answered with ${answer.status}`);
    return answer.body;
  }
  async function newPlayer() {
    const { id, token } = await send('POST', '/players', undefined, { name: 'Reader' });
    const address = `${id}@example.com`;
    await send('PUT', '/me/email', token, { address });
    return { token, address };
  }

  const players = await Promise.all(range(plan.tables).map(newPlayer));
  for (const { address } of players)
    await send('POST', '/email-verifications', undefined, {
      token: tokenIn(await smtp.take(address)),
    });

  const owed: string[] = [];
  for (const round of range(plan.mailOutages)) {
    if (round > 0) await instances[(round - 1) % 2].start();
    await smtp.stop();
    for (const { token, address } of players) {
      const body = { ruleset: DUEL, dealer: 1, bots: [{ seat: 1, level: 'easy' }] };
      owed.push(`${address} ${(await send('POST', '/games', token, body)).id}`);
    }
    owed.push(`${(await newPlayer()).address} `);
    await until('every mail has failed twice', async () => {
      return (await unsent()).filter(({ attempts }) => attempts >= 2).length > players.length;
    });
    await sleep(round * 10_000);
    await instances[round % 2].stop(round === 0 ? 'SIGTERM' : 'SIGKILL');
    await smtp.start();
    await until('no mail waits', async () => (await unsent()).length === 0, PATIENCE_MS);
  }

  const came = smtp.mails.map((mail) => `${mail.to} ${gamesIn(mail).join()}`);
  assert.deepEqual(came.sort(), owed.sort(), 'A mail was lost or doubled');
  assert.deepEqual(
    instances.flatMap(({ complaints }) => complaints),
    [],
  );
  return owed.length;
}
