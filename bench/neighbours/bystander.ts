/** An ordinary player who leaves turns to their deadline, has a webhook, asks for hints, and queues with a friend. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { json as jsonOf } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { defer } from '../../test/faults/cleanup.js';
import { until } from '../../test/faults/rig.js';
import { json } from '../support/http.js';
import { timed } from '../support/measure.js';

const TIMED_GAME = {
  ruleset: { game: 'marbles', seats: 2, mode: 'cards' },
  dealer: 1,
  bots: [{ seat: 1, level: 'easy' }],
  turnSeconds: 1,
  onTimeout: 'resign',
};

export async function receiver(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  defer(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function register(url: string): Promise<string> {
  return (await json(`${url}/v1/players`, { body: { name: 'Bystander' } })).token;
}

async function match(url: string, [one, other]: string[]) {
  const body = { ruleset: TIMED_GAME.ruleset };
  await json(`${url}/v1/queue`, { token: one, body });
  const { id } = await json(`${url}/v1/queue`, { token: other, body });
  await until(
    'the pair is matched',
    async () => (await json(`${url}/v1/queue/${id}`, { token: other })).gameId,
  );
}

/** Gives the function that watches for as long as `isOver` says, and gives the worst delays in ms. */
export async function bystander(url: string) {
  const token = await register(url);
  const noticeDelays: number[] = [];
  const hook = await receiver(async (request, response) => {
    noticeDelays.push(Date.now() - Date.parse((await jsonOf(request)).timestamp));
    response.end();
  });
  await json(`${url}/v1/me/webhooks`, { token, body: { url: hook, types: ['game-ended'] } });
  const untimed = { ...TIMED_GAME, turnSeconds: null, hints: true };
  const hinted = await json(`${url}/v1/games`, { token, body: untimed });
  const hint = () => json(`${url}/v1/games/${hinted.id}/hint`, { token });
  await hint();
  const pair = [await register(url), await register(url)];

  return async (isOver: () => boolean) => {
    const [games, hints, matches] = [[], [], []];
    while (!isOver()) {
      games.push(await json(`${url}/v1/games`, { token, body: TIMED_GAME }));
      hints.push(await timed(hint));
      matches.push(await timed(() => match(url, pair)));
      await sleep(700);
    }
    await until('every notice has come', () => noticeDelays.length >= games.length);
    const lateness = async ({ id, waitingFor: [{ deadline }] }) =>
      Date.parse((await json(`${url}/v1/games/${id}`, { token })).endedAt) - Date.parse(deadline);
    const deadlineDelays = await Promise.all(games.map(lateness));
    return {
      deadline: Math.max(...deadlineDelays),
      notice: Math.max(...noticeDelays),
      hint: Math.max(...hints),
      match: Math.max(...matches),
    };
  };
}
