import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Scene } from '../game/use-live-game.js';
import { keep, recall } from '../shell/storage.js';
import { type Lesson, lessonsFor } from './lessons.js';

interface Progress {
  readonly isOff?: boolean;
  /** The words of each lesson that was read, so that other rules for the same thing are news. */
  readonly read?: readonly string[];
}

interface Props {
  readonly scene: Scene;
  /** Whether the player is at leisure: on turn, with nothing picked. */
  readonly isDue: boolean;
}

/** Explains each thing as it first comes up, where nobody is kept waiting: in a game against bots. */
export function Coach({ scene: { game, book }, isDue }: Props): JSX.Element | null {
  const [progress, setProgress] = useState(() => recall<Progress>('tips') ?? {});
  const { isOff, read = [] } = progress;
  const isAlone = game.seats.every(({ seat, player }) => seat === game.you || !player);
  if (isOff || !isDue || !isAlone) return null;
  const wordsOf = ({ title, text }: Lesson): string => `${title}: ${text}`;
  const lesson = lessonsFor(game, book).find((it) => !read.includes(wordsOf(it)));
  if (!lesson) return null;
  const save = (next: Progress): void => {
    keep('tips', next);
    setProgress(next);
  };
  return (
    <aside class="tip" aria-label="Tip">
      <div class="scroll" role="status" tabIndex={0}>
        <h2>{lesson.title}</h2>
        <p>{lesson.text}</p>
      </div>
      <div class="row">
        <button class="primary" onClick={() => save({ read: [...read, wordsOf(lesson)] })}>
          Got it
        </button>
        <button class="quiet" onClick={() => save({ read, isOff: true })}>
          No more tips
        </button>
      </div>
    </aside>
  );
}
