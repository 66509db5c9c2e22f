/** Undici's lowest level, since `fetch` would take several times the CPU from the servers. */
import { Agent, Client } from 'undici';

const agent = new Agent();

interface Options {
  token?: string;
  headers?: Record<string, string>;
  body?: object;
}

/** Hands over the body piece by piece. Settles at its end, and throws unless it is a success. */
function exchange(via: Agent | Client, url: string, { token, headers, body }: Options, take) {
  const pathAt = url.indexOf('/', 'http://'.length);
  const request = {
    origin: url.slice(0, pathAt),
    path: url.slice(pathAt),
    method: body ? 'POST' : 'GET',
    headers: {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  };
  return new Promise<void>((resolve, reject) => {
    let refusal = '';
    via.dispatch(request, {
      onConnect: () => undefined,
      onHeaders(status) {
        if (status >= 300) refusal = `${url} gave ${status}: `;
        return true;
      },
      onData(chunk) {
        if (refusal) refusal += chunk;
        else take(chunk);
        return true;
      },
      onComplete: () => (refusal ? reject(new Error(refusal)) : resolve()),
      onError: reject,
    });
  });
}

export async function text(url: string, options: Options = {}) {
  const chunks: Buffer[] = [];
  await exchange(agent, url, options, (chunk) => chunks.push(chunk));
  return Buffer.concat(chunks).toString();
}

export async function json(url: string, options?: Options) {
  return JSON.parse(await text(url, options));
}

/** Once the first piece has come, gives the function that hangs up. A later failure ends the run. */
export function stream(url: string, options: Options, take: (text: string) => void) {
  const client = new Client(new URL(url).origin);
  return new Promise<() => Promise<void>>((resolve) => {
    const pass = (chunk: Buffer) => {
      resolve(() => client.destroy());
      take(chunk.toString());
    };
    void exchange(client, url, options, pass).catch((error) => {
      if (!client.destroyed) throw error;
    });
  });
}

/** A sample of the service's metrics, such as `marbled_open_streams`. */
export async function metric(url: string, sample: string) {
  const lines = (await text(`${url}/metrics`)).split('\n');
  return Number(lines.find((line) => line.startsWith(`${sample} `))?.slice(sample.length) ?? 0);
}
