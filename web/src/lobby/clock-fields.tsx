import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { Check, Select } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { duration } from '../text/times.js';
import { say } from '../words/say.js';

const [HOUR, DAY] = [3600, 86_400];
const TURNS = [30, 120, HOUR, DAY, 3 * DAY, 7 * DAY];
const GAMES = [900, 1800, 2700, HOUR, 2 * HOUR, 7 * DAY, 30 * DAY, 90 * DAY];
const BANKS = [60, 600, HOUR, DAY, 3 * DAY, 7 * DAY];

export type Clock = Pick<Game, 'turnSeconds' | 'bankSeconds' | 'quietTime'>;

export const NO_CLOCK: Clock = { turnSeconds: null, bankSeconds: null, quietTime: false };

interface Props {
  readonly clock: Clock;
  /** Whether turns must have a limit. */
  readonly needsLimit?: boolean;
  readonly onChange: (clock: Clock) => void;
}

/** A bank and quiet time are offered only with turns that they can go with. */
export function ClockFields({ clock, needsLimit, onChange }: Props): JSX.Element {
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
        label={say('lobby.clock.turn')}
        none={needsLimit ? null : say('lobby.clock.noLimit')}
        spans={TURNS}
        value={turnSeconds}
        onChange={setTurn}
      />
      {turnSeconds !== null && (
        <SpanField
          label={say('lobby.clock.bank')}
          none={say('lobby.clock.noBank')}
          spans={BANKS}
          value={bankSeconds}
          onChange={(seconds) => onChange({ ...clock, bankSeconds: seconds })}
        />
      )}
      {(turnSeconds ?? 0) >= HOUR && (
        <Check checked={quietTime} onChange={(it) => onChange({ ...clock, quietTime: it })}>
          {say('lobby.clock.stop', { hasVacation: takesVacation(clock) })}
        </Check>
      )}
    </>
  );
}

export function GameLimitField({
  value,
  onChange,
}: Pick<SpanProps, 'value' | 'onChange'>): JSX.Element {
  return (
    <SpanField
      label={say('lobby.clock.game')}
      none={say('lobby.clock.noLimit')}
      spans={GAMES}
      value={value}
      onChange={onChange}
    />
  );
}

interface SpanProps {
  readonly label: string;
  /** What having none is called, if that is on offer. */
  readonly none: string | null;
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
      options={all.flatMap((seconds) => {
        const text = seconds ? duration(seconds) : none;
        return text === null ? [] : [[seconds, text] as const];
      })}
      onChange={(seconds) => onChange(Number(seconds) || null)}
    />
  );
}

/** How a game is timed, in a sentence or two. */
export function clockText(clock: Clock & { readonly gameSeconds?: number | null }): string {
  const { turnSeconds, bankSeconds, quietTime, gameSeconds } = clock;
  const limit = gameSeconds ? say('lobby.clock.whole', { time: duration(gameSeconds) }) : null;
  if (!turnSeconds) return limit ?? say('lobby.clock.none');
  const turn = duration(turnSeconds);
  return sentences(
    bankSeconds
      ? say('lobby.clock.eachWithBank', { turn, bank: duration(bankSeconds) })
      : say('lobby.clock.each', { turn }),
    quietTime && say('lobby.clock.stops', { hasVacation: takesVacation(clock) }),
    limit,
  );
}

/** Vacation stops a clock only where a turn is at least a day long. */
export function takesVacation({ turnSeconds }: Clock): boolean {
  return (turnSeconds ?? 0) >= DAY;
}
