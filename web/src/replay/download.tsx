import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { say } from '../words/say.js';

export function Download({
  record,
}: {
  record: { readonly id: string; readonly ruleset: { readonly game: string } };
}): JSX.Element {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' })),
    [record],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <a class="button" href={url} download={`${record.ruleset.game}-${record.id}.json`}>
      {say('replay.download')}
    </a>
  );
}
