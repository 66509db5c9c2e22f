import { Attempt, type Send } from './attempt.js';
import type { CallOptions, CommandOptions, Settings } from './options.js';
import { askedWaitMs, isPassing, randomKey, waitMs, wasTurnedAway } from './retrying.js';

/** Sends requests, each as often as is safe for its kind. */
export class Transport {
  constructor(readonly settings: Settings) {}

  /** For a request that does no more when it is repeated. */
  repeatable<Data>(options: CallOptions | undefined, send: Send<Data>): Promise<Data> {
    return this.run(options, send, isPassing);
  }

  /** For a request that takes an idempotency key. Every attempt carries the same one. */
  keyed<Data>(options: CommandOptions | undefined, send: Send<Data>): Promise<Data> {
    return this.run(options, send, isPassing, options?.idempotencyKey ?? randomKey());
  }

  /** For a request that would do more, or be refused, if an unanswered attempt had got through. */
  once<Data>(options: CallOptions | undefined, send: Send<Data>): Promise<Data> {
    return this.run(options, send, wasTurnedAway);
  }

  /** Waits until the next attempt of a call is due, or throws `error` if there is to be none. */
  async backOff(error: unknown, failures: number, signal?: AbortSignal): Promise<void> {
    const { retries, maxRetryAfterMs, sleep } = this.settings;
    if (failures >= retries || askedWaitMs(error) > maxRetryAfterMs) throw error;
    await sleep(waitMs(this.settings, failures, error), signal);
  }

  private async run<Data>(
    { signal, timeoutMs = this.settings.timeoutMs }: CallOptions = {},
    send: Send<Data>,
    mayRetry: (error: unknown) => boolean,
    key?: string,
  ): Promise<Data> {
    for (let failures = 0; ; failures++) {
      const attempt = new Attempt(this.settings, signal);
      try {
        return await attempt.send(send, timeoutMs, key).finally(attempt.close);
      } catch (error) {
        if (!mayRetry(error)) throw error;
        await this.backOff(error, failures, signal);
      }
    }
  }
}
