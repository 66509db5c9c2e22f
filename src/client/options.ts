export interface ClientOptions {
  /** Where the service is, without `/v1`. */
  readonly baseUrl: string;
  /** A player's token, an application's key, or the admin token. */
  readonly token?: string | null;
  /** With an application's key, the `externalId` of the player to act as. */
  readonly actAs?: string | null;
  /** Of all that a player may read, in answers, errors and streams, such as `fr` or `fr-CA`. */
  readonly language?: string | null;
  /** How often a call is tried again after its first attempt. */
  readonly retries?: number;
  /** The time that each attempt has. */
  readonly timeoutMs?: number;
  /** The first wait between attempts. It doubles with each, up to 32 times this. */
  readonly backoffMs?: number;
  /** A call that is told to wait longer than this fails at once. */
  readonly maxRetryAfterMs?: number;
  /** A stream that is silent for this long is opened again. The service speaks every 15 seconds. */
  readonly silenceMs?: number;
  readonly fetch?: (request: Request) => Promise<Response>;
  /** Waits between attempts, and must end early when `signal` aborts. */
  readonly sleep?: (ms: number, signal?: AbortSignal) => Promise<void>;
}

export type Settings = Required<ClientOptions>;

export interface CallOptions {
  /** Aborting makes the call throw the signal's reason. */
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

export interface CommandOptions extends CallOptions {
  /** By default each call makes its own. Give one to repeat a call safely after it has thrown. */
  readonly idempotencyKey?: string;
}

export interface StreamOptions {
  /** Aborting ends the iteration, with no error. */
  readonly signal?: AbortSignal;
  /** Called with true each time that the stream opens, and with false when it is lost or fails to. */
  readonly onConnection?: (isOpen: boolean) => void;
}

export function settingsOf(options: ClientOptions): Settings {
  // Checked here, or every call would take a bad address for a network fault and be retried.
  if (!/^https?:\/\/[^/]/i.test(options.baseUrl)) {
    throw new TypeError('baseUrl must be an http or https URL, such as http://127.0.0.1:3000.');
  }
  return {
    baseUrl: new URL(options.baseUrl).href,
    token: options.token ?? null,
    actAs: options.actAs ?? null,
    // `fetch` would refuse any other in a header, and no language is ever an error.
    language: /^[ -~]+$/.exec(options.language ?? '')?.[0] ?? null,
    retries: options.retries ?? 6,
    timeoutMs: options.timeoutMs ?? 15_000,
    backoffMs: options.backoffMs ?? 250,
    maxRetryAfterMs: options.maxRetryAfterMs ?? 60_000,
    silenceMs: options.silenceMs ?? 40_000,
    fetch: options.fetch ?? ((request): Promise<Response> => fetch(request)),
    sleep: options.sleep ?? sleep,
  };
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}
