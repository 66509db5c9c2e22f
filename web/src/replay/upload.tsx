import type { JSX } from 'preact';
import { linkTo } from '../shell/routes.js';
import { usePlayer } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { Alert } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { say } from '../words/say.js';
import { latestUpload, upload, type Uploading } from './uploading.js';

/** Takes a saved game, or a bulk export of many, gzipped or not. */
export function Upload(): JSX.Element {
  const [now, player] = [useShared(latestUpload), usePlayer()];
  const isRunning = now?.stage === 'running';

  const isMine = now && (isRunning || now.playerId === (player?.id ?? null));
  return (
    <>
      <label class="button">
        {say('replay.upload.choose')}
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
    <section class="panel upload" aria-label={say('replay.upload')}>
      <header>
        <p role="status">{say('text.labelled', { label: file.name, text: summaryOf(now) })}</p>
        {stage === 'running' && <button onClick={stop}>{say('shell.stop')}</button>}
        {stage === 'stopped' && !error && (
          <button onClick={resume}>{say('replay.upload.goOn')}</button>
        )}
        {stage === 'done' && imported === 1 && gameId && (
          <a class="button primary" href={linkTo('replay', gameId)}>
            {say('replay.upload.open')}
          </a>
        )}
      </header>
      {stage === 'running' &&
        (share > 0 ? (
          <progress aria-label={say('replay.upload.progress')} value={share} />
        ) : (
          <progress aria-label={say('replay.upload.progress')} />
        ))}
      {failed > 0 && (
        <ul class="alert">
          {failures.map(({ line, message }, index) => (
            <li key={index}>
              {say('replay.upload.badLine', { line })}{' '}
              <bdi class="detail" lang="en">
                {message}
              </bdi>
            </li>
          ))}
          {failed > failures.length && (
            <li>{say('replay.upload.more', { count: failed - failures.length })}</li>
          )}
        </ul>
      )}
      <Alert text={error} retry={resume} />
    </section>
  );
}

function summaryOf({ stage, imported, failed }: Uploading): string {
  const counts = say('replay.upload.counts', { imported, failed, isRunning: stage === 'running' });
  if (stage === 'stopped') return sentences(say('replay.upload.stopped'), counts);
  if (imported + failed > 0) return counts;
  return say(stage === 'running' ? 'replay.upload.running' : 'replay.upload.empty');
}
