import type { Entry, Position } from 'marbled/client';
import { useEffect, useState } from 'preact/hooks';
import { showTime } from '../board/motion.js';
import type { Scene } from './scene.js';

export interface Frame {
  readonly entry: Entry;
  readonly marbles: Position['marbles'];
}

export interface Rerun {
  /** The earlier move that is being shown in place of the present. */
  readonly frame: Frame | null;
  readonly start: (after: number) => void;
}

/** Shows the latest moves again. It works from the log that is here, so it needs no connection. */
export function useRerun({ game, entries }: Scene): Rerun {
  const [frames, setFrames] = useState<readonly Frame[]>([]);
  const [frame = null] = frames;
  useEffect(() => {
    if (!frame) return undefined;
    const timer = setTimeout(() => setFrames((left) => left.slice(1)), showTime(frame.entry));
    return () => clearTimeout(timer);
  }, [frame]);
  return {
    frame,
    start: (after) => setFrames(framesOf(entries.slice(after), game.position.marbles)),
  };
}

function framesOf(entries: readonly Entry[], now: Position['marbles']): Frame[] {
  const frames: Frame[] = [];
  let marbles = now;
  for (const entry of entries.toReversed()) {
    if (entry.move !== null) frames.unshift({ entry, marbles });
    marbles = before(entry, marbles);
  }
  return frames;
}

function before({ events }: Entry, after: Position['marbles']): Position['marbles'] {
  const marbles = after.map((own) => [...own]);
  const put = (seat: number, marble: number, hole: string): unknown =>
    marbles[seat]?.splice(marble, 1, hole);
  for (const event of events.toReversed()) {
    if (event.type === 'MarbleCaptured') put(event.seat, event.marble, event.hole);
    if (event.type === 'MarbleMoved' || event.type === 'MarblesSwapped')
      put(event.seat, event.marble, event.from);
    if (event.type === 'MarblesSwapped') put(event.otherSeat, event.otherMarble, event.to);
  }
  return marbles;
}
