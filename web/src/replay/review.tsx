import type { EntryWithGame, Game, GameRecord, Review } from 'marbled/client';
import type { JSX } from 'preact';
import { type Loaded, useResource } from '../shell/cache.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { Chart } from './chart.js';
import { Download } from './download.js';
import { Fairness } from './fairness.js';
import { type Miss, missesOf } from './misses.js';
import { MissedChances, TurningPoints } from './moments.js';
import { Tallies } from './tallies.js';

/** The first request computes the review, which can take a busy service a while. */
const REVIEW_TIMEOUT_MS = 60_000;

interface Reviewed {
  readonly review: Loaded<Review>;
  readonly misses: Loaded<Miss[]>;
  readonly record: Loaded<GameRecord>;
}

export function useReview(id: string, watch: string | undefined): Reviewed {
  const review = useResource({
    key: ['reviews', id],
    read: (signal) => api().gameReview(id, { watch }, { signal, timeoutMs: REVIEW_TIMEOUT_MS }),
    staleTime: 'static',
  });
  const misses = useResource({
    key: ['reviews', id, 'misses'],
    read: async (signal) => (review.value ? missesOf(id, review.value, watch, signal) : []),
    enabled: review.value !== undefined,
    staleTime: 'static',
  });
  const record = useResource({
    key: ['records', id],
    read: (signal) => api().exportGame(id, { watch }, { signal }),
    staleTime: 'static',
  });
  return { review, misses, record };
}

interface Props extends Reviewed {
  readonly ended: Game;
  /** The game at the version that is shown. */
  readonly game: Game;
  readonly entries: readonly EntryWithGame[];
  readonly seek: (version: number, isComparing?: boolean) => void;
}

export function ReviewPanels(props: Props): JSX.Element {
  const { ended, game, entries, misses, record, seek } = props;
  const { value: review, error, reload } = props.review;
  const show = (version: number, isComparing = false): void => {
    seek(version, isComparing);
    scrollTo(0, 0);
  };
  return (
    <>
      <section class="panel" aria-label={say('replay.chance')}>
        <h2>{say('replay.chance')}</h2>
        {review && (
          <Chart game={game} last={ended.version} review={review} seek={seek} show={show} />
        )}
        {!review && !error && <p class="muted">{say('replay.reviewing')}</p>}
        <Alert text={error} retry={reload} />
      </section>
      <div class="columns">
        {review && (
          <>
            <TurningPoints review={review} entries={entries} show={show} />
            <MissedChances misses={misses} entries={entries} show={(it) => show(it - 1, true)} />
            <Tallies game={ended} entries={entries} review={review} />
          </>
        )}
        <section class="panel" aria-label={say('replay.record')}>
          <h2>{say('replay.wasFair')}</h2>
          {record.value && (
            <>
              <Fairness record={record.value} />
              <div class="row">
                <Download record={record.value} />
              </div>
            </>
          )}
          {!record.value && !record.error && <p class="muted">{say('replay.fetching')}</p>}
          <Alert text={record.error} retry={record.reload} />
        </section>
      </div>
    </>
  );
}
