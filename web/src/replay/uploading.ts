/** The upload of a file of game records. It goes on while the player looks at other pages. */
import { type ImportFailure, type ImportProgress, isApiError } from 'marbled/client';
import { refresh } from '../shell/cache.js';
import { isUnanswered, reported } from '../shell/failures.js';
import { asPlayer, currentPlayer } from '../shell/session.js';
import { Shared } from '../shell/shared.js';
import { say } from '../words/say.js';

const SLICE_BYTES = 32 * 1024;
const MOST_FAILURES_KEPT = 10;

export interface Uploading {
  readonly file: File;
  /** Null until a newcomer has been registered. */
  readonly playerId: string | null;
  readonly stage: 'running' | 'done' | 'stopped';
  /** How much of the file has been dealt with, from 0 to 1. */
  readonly share: number;
  readonly imported: number;
  readonly failed: number;
  readonly failures: readonly ImportFailure[];
  /** The newest copy. */
  readonly gameId: string | null;
  readonly error: string | null;
  readonly stop: () => void;
}

export const latestUpload = new Shared<Uploading | null>(null);

/** Sending a file again doubles nothing, so that is also how an upload is resumed. */
export async function upload(file: File): Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  let now: Uploading = {
    file,
    playerId: null,
    stage: 'running',
    share: 0,
    imported: 0,
    failed: 0,
    failures: [],
    gameId: null,
    error: null,
    stop: () => stopper.abort(),
  };
  const change = (changes: Partial<Uploading>): void => {
    now = { ...now, ...changes };
    latestUpload.set(now);
  };

  let read = 0;
  const slices = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(reader): Promise<void> {
      if (read >= file.size) return reader.close();
      reader.enqueue(new Uint8Array(await file.slice(read, (read += SLICE_BYTES)).arrayBuffer()));
    },
  });
  const onProgress = ({ imported, failed, failure, gameId }: ImportProgress): void =>
    change({
      imported,
      failed,
      share: Math.min(1, read / file.size),
      failures: now.failures.concat(failure ?? []).slice(0, MOST_FAILURES_KEPT),
      gameId: gameId ?? now.gameId,
    });

  change({});
  try {
    const client = await asPlayer();
    change({ playerId: currentPlayer()?.id });
    const isZipped = /\.gz$/i.test(file.name);
    const bytes = isZipped ? slices.pipeThrough(new DecompressionStream('gzip')) : slices;
    await client.importGames(bytes, { signal, onProgress });
    change({ stage: 'done' });
  } catch (error) {
    const isOfService = isApiError(error) || isUnanswered(error);
    const text = isOfService ? reported(error) : say('replay.upload.unreadable');
    change({ stage: 'stopped', error: signal.aborted ? null : text });
  }
  refresh('games');
}
