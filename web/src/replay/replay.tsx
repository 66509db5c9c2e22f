import type { EntryWithGame, Game, RuleBook, Seat } from 'marbled/client';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Board } from '../board/board.js';
import { tripsIn } from '../board/labels.js';
import { Corrections } from '../game/corrections.js';
import { EntryLine } from '../game/journal.js';
import { Rematch } from '../game/rematch.js';
import { SeatList } from '../game/seat-list.js';
import { ShareLink } from '../game/share.js';
import { lastCardIn } from '../game/table.js';
import { TalkPanel } from '../game/talk/talk-panel.js';
import { useTalk } from '../game/talk/use-talk.js';
import { useResource } from '../shell/cache.js';
import { api } from '../shell/session.js';
import { Alert, Pending, Select } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { resultText, rulesetName, seatNames, tokenSign } from '../text/names.js';
import { say } from '../words/say.js';
import { Fork } from './fork.js';
import { BothMoves, MissWords } from './misses.js';
import { linkToPlace, type Place, useAddress } from './place.js';
import { ReviewPanels, useReview } from './review.js';
import { Scrubber } from './scrubber.js';

interface Props {
  readonly ended: Game;
  readonly book: RuleBook;
  readonly watch: string | undefined;
  readonly start: Place;
}

export function Replay({ ended, book, watch, start }: Props): JSX.Element {
  const { id } = ended;
  const [place, setPlace] = useState({ ...start, isStep: false });
  const { view } = place;
  const log = useResource({
    key: ['logs', id, view, ended.version],
    read: (signal) =>
      api().gameLog(id, { view, watch, include: 'game', text: true }, { signal }).all(),
    keepsLast: true,
    staleTime: 'static',
    structuralSharing: false,
  });
  const talk = useTalk(ended);
  const reviewed = useReview(id, watch);

  // They stay on show if another seat's log cannot be read.
  const lastEntries = useRef<EntryWithGame[]>([]);
  const entries = log.value ?? lastEntries.current;
  lastEntries.current = entries;
  const first = entries.find(({ game }) => game.startedAt)?.version ?? 1;
  const version = Math.max(first, place.version);
  const [entry, next] = [entries[version - 1], entries[version]];
  const link = linkToPlace(id, watch, { ...place, version });
  useAddress(entry ? link : null);
  if (!entry) return <Pending error={log.error} />;

  // Until another seat's log has come, the hands and sentences at hand are the last seat's.
  const isOfView = log.value !== undefined && !log.isLeftOver;
  const nearest = /^\d/.test(view) ? Number(view) : (ended.you ?? 0);
  // The seat whose eyes these are need not be the reader's, so nobody is called "you".
  const game = { ...entry.game, you: null, actions: ended.actions };
  const miss = reviewed.misses.value?.find((it) => place.isComparing && it.version === version + 1);
  const seek = (to: number, isComparing = false): void => {
    const isStep = to === version + 1 && !isComparing;
    setPlace((now) => ({ ...now, version: Math.min(ended.version, to), isComparing, isStep }));
  };

  return (
    <>
      <div class="table replay" data-version={version}>
        <div class="play">
          <Board
            layout={book.board}
            position={game.position}
            names={seatNames(game)}
            told={miss ? [...miss.played.parts, ...miss.better.parts] : tripsIn(entry)}
            nearest={nearest}
            recent={miss ? [] : [entry]}
            arrival={place.isStep ? entry : null}
            lastCard={miss ? null : lastCardIn([entry])}
            overlay={(geometry) => miss && <BothMoves geometry={geometry} miss={miss} />}
          />
          <section class="panel turn">
            <Scrubber
              entry={entry}
              first={first}
              last={ended.version}
              isHeld={Boolean(miss)}
              seek={seek}
            />
            <div class={miss ? 'words' : 'told words'} role="status" tabIndex={0}>
              {miss && next ? (
                <MissWords miss={miss} entry={next} />
              ) : (
                isOfView && <EntryLine entry={entry} />
              )}
            </div>
          </section>
        </div>
        <div class="side">
          <section class="panel">
            <header>
              <h1>{rulesetName(ended.ruleset)}</h1>
              <HowToPlay book={book} />
            </header>
            <h2>{resultText(ended)}</h2>
            <Select
              label={say('replay.seenBy')}
              value={view}
              options={[
                ['all', say('replay.seenBy.all')],
                ...seatNames(ended).entries(),
                ['spectator', say('replay.seenBy.spectator')],
              ]}
              onChange={(chosen) => setPlace({ ...place, view: chosen, isStep: false })}
            />
            <SeatList game={game} extra={isOfView ? handOf : undefined} />
            {!isOfView && !log.error && (
              <p class="muted" role="status">
                {say('replay.loadingView')}
              </p>
            )}
            {!isOfView && <Alert text={log.error} retry={log.reload} />}
            <div class="row spread">
              <Rematch game={ended} watch={watch} />
            </div>
          </section>
          <Corrections game={ended} />
          {talk && <TalkPanel game={ended} talk={talk} />}
          <Fork game={game} seat={nearest} watch={watch} />
          <section class="panel">
            {watch || ended.visibility === 'public' ? (
              <ShareLink key={link} label={say('replay.link')} link={link} />
            ) : (
              <p class="muted">{say('replay.private')}</p>
            )}
          </section>
        </div>
      </div>
      <div class="review">
        <ReviewPanels {...reviewed} ended={ended} game={game} entries={entries} seek={seek} />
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
