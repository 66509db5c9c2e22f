import createFetchClient, { type Client } from 'openapi-fetch';
import { ApiError, ConnectionError } from './errors.js';
import type { Settings } from './options.js';
import type { paths } from './schema.generated.js';

export interface Answer<Data> {
  readonly data?: Data;
  readonly error?: unknown;
  readonly response: Response;
}

/** Sends one request. It is called again for each attempt. */
export type Send<Data> = (api: Client<paths>) => Promise<Answer<Data>>;

export type Body = ReadableStream<Uint8Array> | null | undefined;

/** One try at a request. It holds a connection and a listener until it is closed. */
export class Attempt {
  private readonly controller = new AbortController();
  /** Node passes an abort on only while the `Request` lives, and `fetch` does not keep it alive. */
  private request: Request | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly signal: AbortSignal | undefined,
  ) {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', this.close);
  }

  readonly close = (): void => {
    this.signal?.removeEventListener('abort', this.close);
    this.controller.abort();
  };

  async send<Data>(send: Send<Data>, timeoutMs: number, key?: string): Promise<Data> {
    const { baseUrl, token, actAs, language, fetch } = this.settings;
    const api = createFetchClient<paths>({
      baseUrl,
      fetch: (request) => fetch((this.request = request)),
      signal: this.controller.signal,
      headers: {
        authorization: token ? `Bearer ${token}` : undefined,
        'act-as': actAs ?? undefined,
        'accept-language': language ?? undefined,
        'idempotency-key': key,
      },
    });
    const { data, error, response } = await this.within(timeoutMs, send(api));
    if (!response.ok) throw new ApiError(response, error);
    if (data === undefined && response.status !== 204) throw new ConnectionError('NETWORK');
    return data as Data;
  }

  /** A body as it comes. Only time spent waiting for it counts as silence, so a reader may be slow. */
  async *text(body: Body): AsyncGenerator<string, void> {
    if (!body) return;
    const [reader, decoder] = [body.getReader(), new TextDecoder()];
    // A caller's own `fetch` may have sent a copy of the request, which no abort reaches any more.
    const cancel = (): void => void reader.cancel().catch(() => undefined);
    this.controller.signal.addEventListener('abort', cancel);
    for (;;) {
      const { done, value } = await this.within(this.settings.silenceMs, reader.read());
      if (done) return;
      yield decoder.decode(value, { stream: true });
    }
  }

  private async within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => this.controller.abort(), ms);
    try {
      return await unlessAborted(this.controller.signal, work);
    } catch (cause) {
      this.signal?.throwIfAborted();
      throw new ConnectionError(this.controller.signal.aborted ? 'TIMEOUT' : 'NETWORK', cause);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Rejects at an abort, whether or not `work` takes any notice of it. */
function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
