import { checkDeal, type DealCheck, type GameRecord } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { sightingOf } from '../shell/sightings.js';
import { Alert } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { say } from '../words/say.js';

export function Fairness({ record }: { record: GameRecord }): JSX.Element {
  const sighting = sightingOf(record.id);
  const { value: check, error } = useResource({
    key: ['deal checks', record.id, sighting],
    read: () => checkDeal(record, { commitment: sighting?.commitment }),
    staleTime: 'static',
  });
  const begunAt = record.entries.find(({ move }) => move !== null)?.version ?? Infinity;
  return (
    <>
      {check && (
        <>
          <p class={`verdict ${check.verdict}`}>{say(`replay.verdict.${check.verdict}`)}</p>
          <p>{reasonFor(check, record)}</p>
          {check.draws > 0 && (
            <p class="muted">
              {sentences(
                say('replay.deal.draws', { count: check.draws }),
                sighting &&
                  sighting.version >= begunAt &&
                  say('replay.deal.seenLate', { version: sighting.version }),
              )}
            </p>
          )}
        </>
      )}
      <Alert text={error} />
    </>
  );
}

/** The SDK's own sentence is always in English. */
function reasonFor({ verdict, version }: DealCheck, { entries }: GameRecord): string {
  if (verdict === 'failed') return say('replay.deal.failed', { version });
  const created = entries[0]?.events[0];
  const isChosen = created?.type === 'GameCreated' && created.origin === 'seeded';
  return say(`replay.deal.${verdict === 'self-consistent' && isChosen ? 'chosen' : verdict}`);
}
