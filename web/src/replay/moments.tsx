import type { EntryWithGame, Review } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import type { Loaded } from '../shell/cache.js';

import { Alert } from '../shell/widgets.js';
import { teamName } from '../text/words.js';
import { type Miss, MissWords } from './misses.js';

interface Props {
  readonly entries: readonly EntryWithGame[];
  /** Brings the board into sight, at a move. */
  readonly show: (version: number) => void;
}

export function TurningPoints({ review, entries, show }: Props & { review: Review }): JSX.Element {
  const items = review.turningPoints.map(({ version, team, swing }, index) => {
    const entry = entries[version - 1];
    return (
      <Moment key={version} onClick={() => show(version)}>
        <span class="mark">{index + 1}</span>
        <span>
          {entry?.text}{' '}
          <strong>
            +{Math.round(swing * 100)}% for <bdi>{entry && teamName(entry.game, team)}</bdi>
          </strong>
        </span>
      </Moment>
    );
  });
  return (
    <section class="panel" aria-label="Turning points">
      <h2>Turning points</h2>
      {items.length === 0 && <p class="muted">No one move changed the chances much.</p>}
      <ul class="moments">{items}</ul>
    </section>
  );
}

export function MissedChances(props: Props & { misses: Loaded<Miss[]> }): JSX.Element {
  const { misses, entries, show } = props;
  const items = misses.value?.map((miss) => {
    const entry = entries[miss.version - 1];
    return (
      <Moment key={miss.version} onClick={() => show(miss.version)}>
        <Badge seat={miss.seat} />
        {entry && <MissWords miss={miss} entry={entry} />}
      </Moment>
    );
  });
  return (
    <section class="panel misses" aria-label="Missed chances">
      <h2>Missed chances</h2>
      {items && (
        <p class="muted">
          {items.length > 0
            ? 'Choose one to see both moves on the board.'
            : 'The review found none.'}
        </p>
      )}
      <ul class="moments">{items}</ul>
      <Alert text={misses.error} retry={misses.reload} />
    </section>
  );
}

function Moment(props: { onClick: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <button class="line" {...props} />
    </li>
  );
}
