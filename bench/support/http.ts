/**
 * Just enough HTTP/1.1 for the servers under test, on bare sockets. The load generator shares
 * its cores with what it measures, and a whole client would take CPU from that.
 */
import { connect, type Socket } from 'node:net';

interface Options {
  token?: string;
  headers?: Record<string, string>;
  body?: object;
}

/** `take` is given what arrives, one character for each byte. */
interface Line {
  socket: Socket;
  take: (bytes: string) => void;
  fail: (error: Error) => void;
  idleSince?: number;
}

/**
 * A request is lost if it is sent just as the server closes an idle connection. The peer does that
 * after 5 seconds and our service after 72, so no connection is reused after this long.
 */
const LONGEST_IDLE_MS = 4000;

const buffer = Buffer.alloc(1 << 16);
const idleByPort = new Map<string, Set<Line>>();

function dial(port: string) {
  const callback = (length: number) => {
    line.take(buffer.toString('latin1', 0, length));
    return true;
  };
  const socket = connect({
    host: '127.0.0.1',
    port: +port,
    noDelay: true,
    onread: { buffer, callback },
  });
  const line: Line = { socket, take: null, fail: null };
  const drop = (error?: Error) => {
    idleByPort.get(port)?.delete(line);
    line.fail(error ?? new Error('The server closed the connection'));
  };
  socket.on('error', drop).on('end', drop);
  return line;
}

/** Takes a connection from `idle` if a fresh one is there, and hangs up on stale ones. */
function lineTo(port: string, idle: Set<Line>) {
  for (const line of idle) {
    idle.delete(line);
    if (performance.now() - line.idleSince < LONGEST_IDLE_MS) return line;
    line.socket.destroy();
  }
  return dial(port);
}

function requestOf(url: string, { token, headers = {}, body }: Options) {
  const [, host, port, path] = /^http:\/\/([^:]+:(\d+))(.*)/.exec(url);
  const content = body ? JSON.stringify(body) : '';
  let head = `${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\nhost: ${host}\r\n`;
  for (const name in headers) head += `${name}: ${headers[name]}\r\n`;
  if (token) head += `authorization: Bearer ${token}\r\n`;
  if (body)
    head += `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(content)}\r\n`;
  return { port, request: `${head}\r\n${content}` };
}

/** Null until all of it has come. Only JSON comes in chunks, so no chunk has a line break in it. */
function bodyOf(answer: string) {
  const bodyAt = answer.indexOf('\r\n\r\n') + 4;
  if (bodyAt < 4) return null;
  const body = answer.slice(bodyAt);
  const length = /^content-length: (\d+)/im.exec(answer)?.[1];
  if (length) return body.length < Number(length) ? null : body;
  if (!/^transfer-encoding: chunked/im.test(answer)) throw new Error(`No body: ${answer}`);
  if (!body.endsWith('\r\n0\r\n\r\n')) return null;
  const chunks = body.split('\r\n').filter((_, index) => index % 2 === 1);
  return chunks.join('');
}

/** Gives the body, and throws unless the answer is a success. */
export function text(url: string, options: Options = {}) {
  const { port, request } = requestOf(url, options);
  if (!idleByPort.has(port)) idleByPort.set(port, new Set());
  const idle = idleByPort.get(port);
  const line = lineTo(port, idle);
  return new Promise<string>((resolve, reject) => {
    let answer = '';
    line.fail = reject;
    line.take = (bytes) => {
      answer += bytes;
      const body = bodyOf(answer);
      if (body === null) return;
      if (!answer.startsWith('HTTP/1.1 2')) return reject(new Error(`${url}: ${answer}`));
      line.idleSince = performance.now();
      idle.add(line);
      resolve(body);
    };
    line.socket.write(request);
  });
}

export async function json(url: string, options?: Options) {
  return JSON.parse(Buffer.from(await text(url, options), 'latin1').toString());
}

/** Follows server-sent events. Once the stream is open, gives the function that hangs up. */
export function events(url: string, options: Options, hear: (data: string) => void) {
  const { port, request } = requestOf(url, options);
  const line = dial(port);
  return new Promise<() => void>((resolve, reject) => {
    let unread = '';
    const read = (bytes: string) => {
      const blocks = (unread + bytes).split('\n\n');
      unread = blocks.pop();
      for (const block of blocks) {
        const dataAt = block.indexOf('\ndata: ');
        if (dataAt >= 0) hear(block.slice(dataAt + '\ndata: '.length));
      }
    };
    line.fail = reject;
    line.take = (bytes) => {
      if (!bytes.startsWith('HTTP/1.1 200')) return reject(new Error(`${url}: ${bytes}`));
      resolve(() => void line.socket.destroy());
      (line.take = read)(bytes);
    };
    line.socket.write(request);
  });
}

export const METRICS_TOKEN = 'the-benchmark-reads-the-metrics-with-this';

/** A sample of the service's metrics, such as `marbled_open_streams`. */
export async function metric(url: string, sample: string) {
  const lines = (await text(`${url}/metrics`, { token: METRICS_TOKEN })).split('\n');
  return Number(lines.find((line) => line.startsWith(`${sample} `))?.slice(sample.length) ?? 0);
}
