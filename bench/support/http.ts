/** Plain `node:http`, since `fetch` would take several times the CPU from the servers. */
import { Agent, type IncomingMessage, request } from 'node:http';

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1024 });

interface Options {
  token?: string;
  headers?: Record<string, string>;
  body?: object;
}

/** Gives the response once it begins, and throws unless it is a success. */
export async function open(url: string, { token, headers, body }: Options = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const all = {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    request(url, { agent, method: body ? 'POST' : 'GET', headers: all }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
  response.setEncoding('utf8');
  if (response.statusCode < 300) return response;
  throw new Error(`${url} gave ${response.statusCode}: ${await textOf(response)}`);
}

export async function text(url: string, options?: Options) {
  return textOf(await open(url, options));
}

export async function json(url: string, options?: Options) {
  return JSON.parse(await text(url, options));
}

/** A sample of the service's metrics, such as `marbled_open_streams`. */
export async function metric(url: string, sample: string) {
  const lines = (await text(`${url}/metrics`)).split('\n');
  return Number(lines.find((line) => line.startsWith(`${sample} `))?.slice(sample.length) ?? 0);
}

function textOf(response: IncomingMessage) {
  return new Promise<string>((resolve, reject) => {
    let body = '';
    response.on('data', (chunk) => (body += chunk));
    response.on('end', () => resolve(body)).on('error', reject);
  });
}
