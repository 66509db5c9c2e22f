import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { Check, Select } from '../shell/widgets.js';
import { duration } from '../text/times.js';
import { listed } from '../text/words.js';

const [HOUR, DAY] = [3600, 86_400];
const TURNS = [30, 120, HOUR, DAY, 3 * DAY, 7 * DAY];
const BANKS = [60, 600, HOUR, DAY, 3 * DAY, 7 * DAY];

export type Clock = Pick<Game, 'turnSeconds' | 'bankSeconds' | 'quietTime'>;

export const NO_CLOCK: Clock = { turnSeconds: null, bankSeconds: null, quietTime: false };

interface Props {
  readonly clock: Clock;
  readonly onChange: (clock: Clock) => void;
}

/** A bank and quiet time are offered only with turns that they can go with. */
export function ClockFields({ clock, onChange }: Props): JSX.Element {
  const { turnSeconds, bankSeconds, quietTime } = clock;
  const setTurn = (seconds: number | null): void =>
    onChange({
      turnSeconds: seconds,
      bankSeconds: seconds && bankSeconds,
      quietTime: quietTime && (seconds ?? 0) >= HOUR,
    });
  return (
    <>
      <SpanField
        label="Time for each turn"
        none="No limit"
        spans={TURNS}
        value={turnSeconds}
        onChange={setTurn}
      />
      {turnSeconds !== null && (
        <SpanField
          label="Bank, for when a turn’s time is gone"
          none="No bank"
          spans={BANKS}
          value={bankSeconds}
          onChange={(seconds) => onChange({ ...clock, bankSeconds: seconds })}
        />
      )}
      {(turnSeconds ?? 0) >= HOUR && (
        <Check checked={quietTime} onChange={(it) => onChange({ ...clock, quietTime: it })}>
          Stop each clock in its player’s {restOf(clock)}
        </Check>
      )}
    </>
  );
}

interface SpanProps {
  readonly label: string;
  /** What null is called. */
  readonly none: string;
  readonly spans: readonly number[];
  readonly value: number | null;
  readonly onChange: (seconds: number | null) => void;
}

export function SpanField({ label, none, spans, value, onChange }: SpanProps): JSX.Element {
  // A link may bring a span that is not among those on offer.
  const all = [...new Set([0, ...spans, value ?? 0])].sort((one, other) => one - other);
  return (
    <Select
      label={label}
      value={value ?? 0}
      options={all.map((seconds) => [seconds, seconds ? duration(seconds) : none])}
      onChange={(seconds) => onChange(Number(seconds) || null)}
    />
  );
}

/** Such as "1 day for each turn and a bank of 3 days". */
export function clockText(clock: Clock): string {
  const { turnSeconds, bankSeconds, quietTime } = clock;
  if (!turnSeconds) return 'no time limit';
  return listed([
    `${duration(turnSeconds)} for each turn`,
    ...(bankSeconds ? [`a bank of ${duration(bankSeconds)}`] : []),
    ...(quietTime ? [`clocks that stop for ${restOf(clock)}`] : []),
  ]);
}

function restOf({ turnSeconds }: Clock): string {
  return (turnSeconds ?? 0) >= DAY ? 'quiet time and vacations' : 'quiet time';
}
