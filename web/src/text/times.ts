import { counted } from './words.js';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** In its two largest units, and rounded down, so that nobody counts on time that is not there. */
export function duration(seconds: number): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  let left = seconds;
  const parts = UNITS.slice(largest, largest + 2).flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? counted(count, unit) : [];
  });
  return parts.join(' ') || counted(0, 'second');
}

export function timeLeft(ms: number): string {
  return ms <= 0 ? 'time is up' : `${duration(ms / 1000)} left`;
}

/** Such as "Sun 27 Dec, 14:05", in the device's time zone. */
export function moment(at: string): string {
  return new Date(at).toLocaleString('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}

export function day(at: string): string {
  return new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}
