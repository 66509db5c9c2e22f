import type { Entry } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { showTime } from '../board/motion.js';
import { useEffectEvent } from '../shell/hooks.js';
import { REPEATABLE } from '../shell/repeats.js';
import { say } from '../words/say.js';

interface Props {
  readonly entry: Entry;
  readonly first: number;
  readonly last: number;
  /** Whether the board shows something that play must not sweep away. */
  readonly isHeld: boolean;
  readonly seek: (version: number) => void;
}

export function Scrubber({ entry, first, last, isHeld, seek }: Props): JSX.Element {
  const { version } = entry;
  const [isPlaying, setPlaying] = useState(false);
  const stepOn = useEffectEvent(() => seek(version + 1));
  useEffect(() => {
    if (entry.version === last) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => stepOn(), showTime(entry)) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, entry, last]);
  useEffect(() => {
    if (isHeld) setPlaying(false);
  }, [isHeld]);
  const toggle = (): void => {
    if (version === last) seek(first);
    if (isHeld) seek(version + 1);
    setPlaying(!isPlaying);
  };
  return (
    <>
      <label class="field scrubber">
        <span>{say('replay.entry', { version, last })}</span>
        <input
          type="range"
          min={first}
          max={last}
          value={version}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="row spread choices">
        <button {...REPEATABLE} onClick={() => seek(version - 1)}>
          {say('shell.back')}
        </button>
        <button class="primary" onClick={toggle}>
          {say(isPlaying ? 'shell.pause' : 'replay.play')}
        </button>
        <button {...REPEATABLE} onClick={() => seek(version + 1)}>
          {say('replay.forward')}
        </button>
      </div>
    </>
  );
}
