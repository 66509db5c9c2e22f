import type { EntryWithGame, Review } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import type { Loaded } from '../shell/cache.js';
import { Alert } from '../shell/widgets.js';
import { signedPercent } from '../text/formats.js';
import { teamName } from '../text/names.js';
import { say } from '../words/say.js';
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
            {entry &&
              say('replay.swing', {
                swing: signedPercent(swing),
                team: teamName(entry.game, team),
              })}
          </strong>
        </span>
      </Moment>
    );
  });
  return (
    <section class="panel" aria-label={say('replay.turningPoints')}>
      <h2>{say('replay.turningPoints')}</h2>
      {items.length === 0 && <p class="muted">{say('replay.turningPoints.none')}</p>}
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
    <section class="panel misses" aria-label={say('replay.misses')}>
      <h2>{say('replay.misses')}</h2>
      {items && (
        <p class="muted">{say(items.length > 0 ? 'replay.misses.choose' : 'replay.misses.none')}</p>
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
