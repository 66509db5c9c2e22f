import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { moment, timeLeft } from '../text/times.js';
import { say } from '../words/say.js';
import { serviceNow } from './network.js';

/** With less than this left, a countdown says more than the time of day does. */
const SOON_MS = 600_000;

export function Deadline({ at, note }: { at: string; note?: string }): JSX.Element {
  const left = Date.parse(at) - useNow();
  return (
    <time class="deadline" dateTime={at}>
      {timeLeft(left)} {left > SOON_MS && <small>{say('shell.due', { when: moment(at) })}</small>}
      {note && <small> {note}</small>}
    </time>
  );
}

/** The service's time, read again each second. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return serviceNow();
}
