import type { Schedule as Saved } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { SCHEDULE } from '../shell/resources.js';
import { api } from '../shell/session.js';
import { Alert, Check, Field, Form, Result, Select } from '../shell/widgets.js';
import { duration, moment, weekday } from '../text/times.js';
import { say } from '../words/say.js';

const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
const MOST_QUIET_DAYS = 2;
const NIGHT = { from: '22:00', to: '08:00' };

export function Schedule(): JSX.Element {
  const { value, error, reload } = useResource(SCHEDULE);
  if (!value) return <Alert text={error} retry={reload} />;
  return (
    <>
      <QuietTime saved={value} />
      <Vacation saved={value} />
    </>
  );
}

function QuietTime({ saved }: { saved: Saved }): JSX.Element {
  const [timeZone, setTimeZone] = useState(
    saved.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  const [hasHours, setHasHours] = useState(saved.quietHours !== null);
  const [hours, setHours] = useState(saved.quietHours ?? NIGHT);
  const [days, setDays] = useState(DAYS.filter((day) => saved.quietDays.includes(day)));
  const input = { timeZone, quietHours: hasHours ? hours : null, quietDays: days };
  const action = useAction(JSON.stringify(input));
  const zones = [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

  return (
    <section class="panel" aria-label={say('account.quiet')}>
      <h2>{say('account.quiet')}</h2>
      <p class="muted">{say('account.quiet.about')}</p>
      <Form onSubmit={() => action.run(() => api().setSchedule(input), say('account.quiet.saved'))}>
        <Select
          label={say('account.quiet.zone')}
          value={timeZone}
          options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
          onChange={setTimeZone}
        />
        <Check checked={hasHours} onChange={setHasHours}>
          {say('account.quiet.hours')}
        </Check>
        {hasHours && (
          <div class="fields">
            {(['from', 'to'] as const).map((end) => (
              <Field
                key={end}
                label={say(`account.quiet.${end}`)}
                type="time"
                required
                defaultValue={hours[end]}
                onInput={({ currentTarget }) => setHours({ ...hours, [end]: currentTarget.value })}
              />
            ))}
          </div>
        )}
        <fieldset class="days">
          <legend>{say('account.quiet.days')}</legend>
          {DAYS.map((day, index) => (
            <Check
              key={day}
              checked={days.includes(day)}
              disabled={days.length >= MOST_QUIET_DAYS && !days.includes(day)}
              onChange={(isOn) =>
                setDays(DAYS.filter((it) => (it === day ? isOn : days.includes(it))))
              }
            >
              {weekday(index)}
            </Check>
          ))}
        </fieldset>
        <button>{say('account.quiet.save')}</button>
      </Form>
      <Result of={action} />
      {saved.reachesGamesAt && (
        <p class="muted">{say('account.quiet.held', { when: moment(saved.reachesGamesAt) })}</p>
      )}
    </section>
  );
}

function Vacation({ saved }: { saved: Saved }): JSX.Element {
  const { vacationUntil, vacationSecondsLeft } = saved;
  const { error, run } = useAction();
  // With a time and no zone, a date is read in the device's own.
  const begin = (date: string): Promise<Saved> =>
    api().setVacation({ until: new Date(`${date}T00:00`) });
  return (
    <section class="panel" aria-label={say('account.vacation')}>
      <h2>{say('account.vacation')}</h2>
      <p class="muted">{say('account.vacation.about', { time: duration(vacationSecondsLeft) })}</p>
      {vacationUntil ? (
        <>
          <p role="status">{say('account.vacation.until', { when: moment(vacationUntil) })}</p>
          <button onClick={() => run(() => api().endVacation())}>
            {say('account.vacation.end')}
          </button>
        </>
      ) : (
        <Form onSubmit={(field) => run(() => begin(field('back')))}>
          <div class="share">
            <Field
              label={say('account.vacation.back')}
              name="back"
              type="date"
              max="9999-12-31"
              required
            />
            <button>{say('account.vacation.begin')}</button>
          </div>
        </Form>
      )}
      <Alert text={error} />
    </section>
  );
}
