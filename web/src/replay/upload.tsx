import type { JSX } from 'preact';
import { linkTo } from '../shell/routes.js';
import { usePlayer } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { Alert } from '../shell/widgets.js';
import { counted } from '../text/words.js';
import { latestUpload, upload, type Uploading } from './uploading.js';

/** Takes a saved game, or a bulk export of many, gzipped or not. */
export function Upload(): JSX.Element {
  const [now, player] = [useShared(latestUpload), usePlayer()];
  const isRunning = now?.stage === 'running';

  const isMine = now && (isRunning || now.playerId === (player?.id ?? null));
  return (
    <>
      <label class="button">
        Upload saved games
        <input
          class="unseen"
          type="file"
          accept=".json,.ndjson,.jsonl,.gz,application/json,application/gzip"
          disabled={isRunning}
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) void upload(file);
            // Or choosing the same file again, once it is mended, would do nothing.
            input.value = '';
          }}
        />
      </label>
      {isMine && <Report now={now} resume={() => void upload(now.file)} />}
    </>
  );
}

function Report({ now, resume }: { now: Uploading; resume: () => void }): JSX.Element {
  const { file, stage, share, imported, failed, failures, gameId, error, stop } = now;
  return (
    <section class="panel upload" aria-label="Upload">
      <header>
        <p role="status">
          <bdi>{file.name}</bdi>: {summaryOf(now)}
        </p>
        {stage === 'running' && <button onClick={stop}>Stop</button>}
        {stage === 'stopped' && !error && <button onClick={resume}>Go on</button>}
        {stage === 'done' && imported === 1 && gameId && (
          <a class="button primary" href={linkTo('replay', gameId)}>
            Open the replay
          </a>
        )}
      </header>
      {stage === 'running' &&
        (share > 0 ? (
          <progress aria-label="Uploaded" value={share} />
        ) : (
          <progress aria-label="Uploaded" />
        ))}
      {failed > 0 && (
        <ul class="alert">
          {failures.map(({ line, message }, index) => (
            <li key={index}>
              Line {line}: {message}
            </li>
          ))}
          {failed > failures.length && <li>And {failed - failures.length} more.</li>}
        </ul>
      )}
      <Alert text={error} retry={resume} />
    </section>
  );
}

function summaryOf({ stage, imported, failed }: Uploading): string {
  const counts = `${counted(imported, 'game')} uploaded${failed > 0 ? `, ${failed} refused` : ''}`;
  if (stage === 'running') return imported + failed > 0 ? `${counts} so far…` : 'uploading…';
  if (stage === 'stopped') return `stopped, with ${counts}.`;
  return imported + failed > 0 ? `${counts}.` : 'it holds no saved game.';
}
