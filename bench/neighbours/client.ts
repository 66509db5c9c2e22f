/** A heavy user's requests. It calls from loopback addresses of its own, and keeps no large answer. */
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';

interface Options {
  token?: string;
  method?: string;
  body?: object | string;
  /** The last part of the address that it calls from. */
  from?: number;
}

const agent = new Agent({ keepAlive: true });

/** How many answers had each status. */
export const statuses: Record<number, number> = {};

function open(url: string, { token, body, method = body ? 'POST' : 'GET', from = 2 }: Options) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const options = {
    agent,
    headers,
    method,
    localAddress: `127.0.0.${from}`,
  };
  return new Promise((resolve, reject) => {
    request(url, options, (answer) => {
      statuses[answer.statusCode] = (statuses[answer.statusCode] ?? 0) + 1;
      resolve(answer);
    })
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

export async function read(url: string, options: Options = {}) {
  return json(await open(url, options));
}

/** Takes the whole answer and drops it. Gives its status. */
export async function drain(url: string, options: Options = {}) {
  const answer = await open(url, options);
  await new Promise((done) => answer.on('close', done).resume());
  return answer.statusCode;
}
