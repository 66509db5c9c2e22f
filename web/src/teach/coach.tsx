import type { JSX } from 'preact';
import type { Scene } from '../game/scene.js';
import { stored, useShared } from '../shell/shared.js';
import { Check } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { type Lesson, lessonsFor } from './lessons.js';

interface Progress {
  readonly isOff?: boolean;
  /** The words of each lesson that was read, so that other rules for the same thing are news. */
  readonly read?: readonly string[];
}

const progress = stored<Progress>('tips', {});

function wordsOf({ title, text }: Lesson): string {
  return `${title}: ${text}`;
}

/** The next thing to explain, where nobody is kept waiting: on the player's turn in a game against bots. */
export function useTip({ game, book }: Scene, isMyTurn: boolean): Lesson | undefined {
  const { isOff, read = [] } = useShared(progress);
  const isAlone = game.seats.every(({ seat, player }) => seat === game.you || !player);
  if (isOff || !isMyTurn || !isAlone) return undefined;
  return lessonsFor(game, book).find((it) => !read.includes(wordsOf(it)));
}

export function Coach({ tip }: { tip: Lesson }): JSX.Element {
  const { read = [] } = progress.value;
  return (
    <aside class="tip" aria-label={say('teach.tip')}>
      <div class="scroll" role="status" tabIndex={0}>
        <h3>{tip.title}</h3>
        <p>{tip.text}</p>
      </div>
      <div class="row">
        <button class="primary" onClick={() => progress.set({ read: [...read, wordsOf(tip)] })}>
          {say('teach.gotIt')}
        </button>
        <button class="quiet" onClick={() => progress.set({ read, isOff: true })}>
          {say('teach.noMoreTips')}
        </button>
      </div>
    </aside>
  );
}

/** Turning tips on again begins with the first. */
export function TipsSwitch(): JSX.Element {
  return (
    <Check checked={!useShared(progress).isOff} onChange={(isOn) => progress.set({ isOff: !isOn })}>
      {say('teach.showTips')}
    </Check>
  );
}
