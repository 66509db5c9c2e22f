/** Game records as files. */
import type { GameRecord } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { asPlayer } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';

export function Download({ record }: { record: GameRecord }): JSX.Element {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' })),
    [record],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <a class="button" href={url} download={`${record.ruleset.game}-${record.id}.json`}>
      Download
    </a>
  );
}

export function Upload(): JSX.Element {
  const { error, run } = useAction();
  const upload = async (file: File): Promise<void> => {
    const record = parsed(await file.text());
    go(linkTo('replay', (await (await asPlayer()).importGame(record)).id));
  };
  return (
    <>
      <label class="button">
        Upload a saved game
        <input
          class="unseen"
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) run(() => upload(file));
            // Or choosing the same file again, once it is mended, would do nothing.
            input.value = '';
          }}
        />
      </label>
      <Alert text={error} />
    </>
  );
}

/** Whether it is a record at all is for the service to say. */
function parsed(text: string): GameRecord {
  try {
    return JSON.parse(text) as GameRecord;
  } catch (cause) {
    throw new Error('That file is not a saved game: it is not JSON.', { cause });
  }
}
