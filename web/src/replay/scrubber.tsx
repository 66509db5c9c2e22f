import type { Entry } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { showTime } from '../board/motion.js';

interface Props {
  readonly entry: Entry;
  readonly first: number;
  readonly last: number;
  readonly seek: (version: number) => void;
}

export function Scrubber({ entry, first, last, seek }: Props): JSX.Element {
  const { version } = entry;
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (version === last) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => seek(version + 1), showTime(entry)) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, version]);
  const toggle = (): void => {
    if (version === last) seek(first);
    setPlaying(!isPlaying);
  };
  return (
    <>
      <label class="field">
        <span>
          Entry {version} of {last}
        </span>
        <input
          type="range"
          min={first}
          max={last}
          value={version}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="row spread">
        <button onClick={() => seek(version - 1)}>Back</button>
        <button class="primary" onClick={toggle}>
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <button onClick={() => seek(version + 1)}>Forward</button>
      </div>
    </>
  );
}
