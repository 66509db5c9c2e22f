/** A button acts once for one gesture. What it does may put another button under the pointer or the focus. */

/** Safari counts no taps, so a double tap is told by its time and place. */
const DOUBLE_TAP = { ms: 300, px: 16 };

/** For a button that is meant to be pressed again and again, such as a replay's "Forward". */
export const REPEATABLE = { 'data-repeatable': true };

export function ignoreRepeats(): void {
  let isTouch = false;
  let last: MouseEvent | null = null;
  const ignore = (event: Event): void => {
    const control = (event.target as Element).closest(
      event.type === 'click' ? 'button, a' : 'button, a, [role="button"]',
    );
    if (!control || control.hasAttribute('data-repeatable')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const isSecondTap = ({ timeStamp, screenX, screenY }: MouseEvent): boolean =>
    isTouch &&
    last !== null &&
    timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(screenX - last.screenX, screenY - last.screenY) < DOUBLE_TAP.px;

  addEventListener('pointerdown', (event) => (isTouch = event.pointerType === 'touch'), true);
  addEventListener(
    'click',
    (event) => {
      if (event.detail > 1 || (event.detail === 1 && isSecondTap(event))) ignore(event);
      last = event;
    },
    true,
  );
  addEventListener(
    'keydown',
    (event) => {
      if (event.repeat && (event.key === 'Enter' || event.key === ' ')) ignore(event);
    },
    true,
  );
}
