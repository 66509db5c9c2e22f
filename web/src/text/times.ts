import { say } from '../words/say.js';
import { numberFormat, perLanguage } from './formats.js';

const counter = (unit: string): ((count: number) => string) =>
  numberFormat({ style: 'unit', unit, unitDisplay: 'long' });

const inSeconds = counter('second');
const UNITS = [
  [counter('day'), 86_400],
  [counter('hour'), 3600],
  [counter('minute'), 60],
  [inSeconds, 1],
] as const;

const unitList = perLanguage((it) => new Intl.ListFormat(it, { type: 'unit', style: 'narrow' }));

/** In its two largest units, and rounded down, so that nobody counts on time that is not there. */
export function duration(seconds: number): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  let left = seconds;
  const parts = UNITS.slice(largest, largest + 2).flatMap(([counted, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? counted(count) : [];
  });
  return unitList().format(parts) || inSeconds(0);
}

export function timeLeft(ms: number): string {
  return ms <= 0 ? say('text.timeIsUp') : say('text.timeLeft', { time: duration(ms / 1000) });
}

function dateFormat(options: Intl.DateTimeFormatOptions): (at: string) => string {
  const formatter = perLanguage((locale) => new Intl.DateTimeFormat(locale, options));
  return (at) => formatter().format(new Date(at));
}

/** Such as "Sun 27 Dec, 14:05", in the device's time zone. */
export const moment = dateFormat({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

export const day = dateFormat({ dateStyle: 'medium' });

const weekdayOf = dateFormat({ weekday: 'short', timeZone: 'UTC' });

/** Counted from 0 for Monday, which 2024 began with. */
export function weekday(index: number): string {
  return weekdayOf(`2024-01-0${index + 1}`);
}
