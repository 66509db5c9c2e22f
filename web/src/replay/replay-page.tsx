import type { Board as Layout, Game, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../board/board.js';
import { EntryLine } from '../game/journal.js';
import { Rematch } from '../game/rematch.js';
import { SeatList } from '../game/seat-list.js';
import { lastCardIn } from '../game/table.js';
import { useLoad, useTitle } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Pending, Select } from '../shell/widgets.js';
import { resultText, rulesetName, seatName, seatNames, tokenSign } from '../text/words.js';
import { Chart } from './chart.js';
import { Fairness } from './fairness.js';
import { Fork } from './fork.js';
import { Moments } from './moments.js';
import { Download, Upload } from './records.js';
import { Scrubber } from './scrubber.js';
import { Tallies } from './tallies.js';

export function ReplayPage({ id, watch }: { id: string; watch: string | undefined }): JSX.Element {
  const { value, error } = useLoad(
    async (signal) => {
      const ended = await api().game(id, { watch }, { signal });
      if (!ended.result || !ended.startedAt) location.replace(linkTo('games', id, watch));
      return { ended, layout: (await api().gameRules(id, { watch }, { signal })).board };
    },
    [id, watch],
  );
  useTitle('Replay');
  return value?.ended.result ? <Replay {...value} watch={watch} /> : <Pending error={error} />;
}

interface Props {
  readonly ended: Game;
  readonly layout: Layout;
  readonly watch: string | undefined;
}

function Replay({ ended, layout, watch }: Props): JSX.Element {
  const { id } = ended;
  const [view, setView] = useState('all');
  const [cursor, setCursor] = useState({ version: 0, isStep: false });
  const log = useLoad(
    (signal) => api().gameLog(id, { view, watch, include: 'game', text: true }, { signal }).all(),
    [view],
  );
  const record = useLoad((signal) => api().exportGame(id, { watch }, { signal }), []);
  // The first request computes the review, which can take a busy service a while.
  const review = useLoad(
    (signal) => api().gameReview(id, { watch }, { signal, timeoutMs: 60_000 }),
    [],
  );

  const entries = log.value ?? [];
  const first = entries.find(({ game }) => game.startedAt)?.version ?? 1;
  const version = Math.max(first, cursor.version);
  const entry = entries[version - 1];
  if (!entry) return <Pending error={log.error} />;

  const nearest = entry.game.you ?? ended.you ?? 0;
  // The seat whose eyes these are need not be the reader's, so nobody is called "you".
  const game = { ...entry.game, you: null };
  const seek = (to: number): void =>
    setCursor({ version: Math.min(ended.version, to), isStep: to === version + 1 });
  const seekAndLook = (to: number): void => {
    seek(to);
    scrollTo(0, 0);
  };
  const views = ended.seats.map(({ seat }) => [seat, seatName(ended, seat)] as const);

  return (
    <>
      <div class="table replay" data-version={version}>
        <div class="play">
<Board
          layout={layout}
          position={game.position}
          names={seatNames(game)}
          caption={entry.text}
          nearest={nearest}
          recent={[entry]}
          arrival={cursor.isStep ? entry : null}
          lastCard={lastCardIn([entry])}
        />
          <section class="panel turn">
            <Scrubber entry={entry} first={first} last={ended.version} seek={seek} />
            <div class="told words" role="status">
              <EntryLine entry={entry} />
            </div>
          </section>
        </div>
        <div class="side">
          <section class="panel">
            <h1>{rulesetName(ended.ruleset)}</h1>
            <h2>{resultText(ended)}</h2>
            <Select
              label="Seen by"
              value={view}
              options={[
                ['all', 'Everyone: all hands open'],
                ...views,
                ['spectator', 'A spectator'],
              ]}
              onChange={setView}
            />
            <SeatList game={game} extra={handOf} />
            <Alert text={log.error} retry={log.reload} />
          </section>
          <div class="row spread">
<Rematch game={ended} />
</div>
          <Fork game={game} seat={nearest} watch={watch} />
        </div>
      </div>
      <div class="review">
        <section class="panel">
          <h2>Chance of winning</h2>
          {review.value ? (
            <Chart game={ended} review={review.value} version={version} seek={seek} />
          ) : (
            !review.error && <p class="muted">Reviewing the game…</p>
          )}
          <Alert text={review.error} retry={review.reload} />
        </section>
        <div class="columns">
          {review.value && (
            <Moments game={ended} entries={entries} review={review.value} watch={watch} seek={seekAndLook} />
          )}
          {review.value && <Tallies game={ended} entries={entries} review={review.value} />}
          {record.value && <Fairness record={record.value} />}
        </div>
        <div class="row centred">
          {record.value && <Download record={record.value} />}
          <Upload />
          <Alert text={record.error} retry={record.reload} />
        </div>
      </div>
    </>
  );
}

function handOf({ hand }: Seat): JSX.Element {
  return (
    <span class="chips">
      {hand?.map((card, index) => (
        <span key={index} class={/[HD]$/.test(card) ? 'chip red' : 'chip'}>
          {tokenSign(card)}
        </span>
      ))}
    </span>
  );
}
