// Node loads this file, not Jest, so `Date` here is the one that the embedded database reads.
import { WallClock } from '../../dist/src/platform/wall-clock.js';

const { now: realNow } = Date;

/** The clock of every service in a test's process. The embedded database's follows it. */
class MovableClock extends WallClock {
  #waits = new Set();

  after(milliseconds, callback) {
    const wait = { at: this.now() + milliseconds, callback };
    this.#waits.add(wait);
    this.#arm(wait);
    return () => {
      wait.cancel();
      this.#waits.delete(wait);
    };
  }

  /** Sets the time, which then runs on. Each wait that this overtakes ends at once. */
  set(time) {
    const ahead = time - realNow();
    Date.now = () => realNow() + ahead;
    for (const wait of this.#waits) if (wait.at - time < wait.milliseconds) this.#arm(wait);
  }

  reset() {
    Date.now = realNow;
  }

  #arm(wait) {
    wait.cancel?.();
    wait.milliseconds = wait.at - this.now();
    wait.cancel = super.after(wait.milliseconds, () => {
      this.#waits.delete(wait);
      wait.callback();
    });
  }
}

export const clock = new MovableClock();
