import { checkDeal, type DealCheck, type GameRecord } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { sightingOf } from '../shell/sightings.js';
import { Alert } from '../shell/widgets.js';
import { counted } from '../text/words.js';

const HEADINGS: Record<DealCheck['verdict'], string> = {
  fair: '✓ Fair',
  'self-consistent': 'Self-consistent',
  failed: '✗ The check failed',
  unchecked: 'Not checked',
};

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
          <p class={`verdict ${check.verdict}`}>{HEADINGS[check.verdict]}</p>
          <p>{check.detail}</p>
          {check.draws > 0 && (
            <p class="muted">
              This browser recomputed {counted(check.draws, 'draw')}.
              {sighting &&
                sighting.version >= begunAt &&
                ` It first saw the commitment at entry ${sighting.version}, and can vouch only for the draws after that.`}
            </p>
          )}
        </>
      )}
      <Alert text={error} />
    </>
  );
}
