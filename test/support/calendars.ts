const ZONES = [
  ...['UTC', 'America/New_York', 'Europe/London', 'Asia/Kolkata', 'Asia/Kathmandu'],
  // Summer time that is half an hour, that begins at midnight, and that is three quarters off the hour.
  ...['Australia/Lord_Howe', 'America/Santiago', 'America/St_Johns', 'Pacific/Chatham'],
];
const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const formats = new Map();

const asTime = (minutes) =>
  [Math.floor(minutes / 60) % 24, minutes % 60].map((it) => String(it).padStart(2, '0')).join(':');

export function randomSchedule(below) {
  const from = below(96) * 15;
  return {
    timeZone: ZONES[below(ZONES.length)],
    quietHours: below(6) === 0 ? null : { from: asTime(from), to: asTime(from + 1 + below(720)) },
    quietDays: Array.from({ length: below(3) }, () => DAYS[below(7)]),
  };
}

/** Reads the wall clock by `Intl`, and so shares nothing with the service's own reckoning. */
export function isQuietAt(
  { schedule: { timeZone, quietHours, quietDays = [] }, vacations = [] },
  at,
) {
  if (vacations.some(({ from, until }) => from <= at && at < until)) return true;
  if (!formats.has(timeZone)) {
    const options = {
      timeZone,
      weekday: 'short',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    };
    formats.set(timeZone, new Intl.DateTimeFormat('en-GB', options));
  }
  const [day, time] = formats.get(timeZone).format(at).toLowerCase().split(/,? /);
  if (quietDays.includes(day) || !quietHours) return quietDays.includes(day);
  const { from, to } = quietHours;
  return from < to ? time >= from && time < to : time >= from || time < to;
}
