import { type Entry, tokenOf } from 'marbled/client';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Board } from '../board/board.js';
import { tripsIn } from '../board/labels.js';
import { legendOf } from '../board/legend.js';
import { useResource } from '../shell/cache.js';
import { useTitle } from '../shell/hooks.js';
import { gameNow } from '../shell/resources.js';
import { may } from '../shell/rights.js';
import { Coach, useTip } from '../teach/coach.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { rulesetName, seatNames } from '../text/names.js';
import { say } from '../words/say.js';
import { readyIn } from './clicks.js';
import { Terms } from './clocks.js';
import { Corrections } from './corrections.js';
import { decisionIn } from './decision.js';
import { GameMenu } from './game-menu.js';
import { HostMenu } from './host-menu.js';
import { Journal } from './journal.js';
import { Outcome } from './outcome.js';
import { PlanPanel } from './plans/plan-panel.js';
import { usePlan } from './plans/use-plan.js';
import { usePlanner } from './plans/use-planner.js';
import { promptFor } from './prompt.js';
import { lastOwnMove, type Scene } from './scene.js';
import { SeatList } from './seat-list.js';
import { TalkPanel, UnreadButton } from './talk/talk-panel.js';
import type { Talk } from './talk/use-talk.js';
import { closeUpOf, Targets } from './targets.js';
import { TurnPanel } from './turn-panel.js';
import { useFocusFlow } from './use-focus-flow.js';
import type { Link } from './use-live-game.js';
import { usePicking } from './use-picking.js';
import { useRerun } from './use-rerun.js';
import { useSending } from './use-sending.js';

interface Props {
  readonly scene: Scene;
  readonly link: Link;
  readonly talk?: Talk | null;
  readonly watch?: string;
  /** Takes the place of the tips. */
  readonly guide?: ComponentChildren;
  /** Takes the place of the turn's panel. */
  readonly ending?: ComponentChildren;
  /** More panels for the side. */
  readonly children?: ComponentChildren;
}

export function Table({ scene, link, talk, watch, guide, ending, children }: Props): JSX.Element {
  const { book, game, entries, arrival } = scene;
  const table = useRef<HTMLDivElement>(null);
  const planner = usePlanner(scene, usePlan(game));
  const decision = decisionIn(scene, planner);
  // The stream stops at the end, before ratings and any correction.
  const afterwards = useResource({
    ...gameNow(game.id, watch),
    enabled: game.result !== null && may(game, 'game'),
  }).value;
  const settled = game.result && afterwards?.result ? afterwards : game;
  const sending = useSending(scene, decision, link);
  const isLocked = sending.isUnderWay;
  const tip = useTip(scene, decision.isMine && !guide);
  const picking = usePicking(
    decision.among?.legalMoves ?? [],
    planner.draft?.key ?? decision.key,
    isLocked,
  );
  const rerun = useRerun(scene);
  const frame = picking.canUndo ? null : rerun.frame;
  useFocusFlow(table, picking, decision.among !== null);
  useTitle(decision.isMine ? say('game.yourTurn') : rulesetName(game.ruleset));

  const moves = entries.filter(({ move }) => move !== null);
  const own = lastOwnMove(game, entries);
  const recent = moves.filter(({ version }) => version > own).slice(1 - game.seats.length);
  const chosen = picking.refused ?? picking.picker.picks.token;
  const obstacle = decision.among?.unplayable.find((it) => tokenOf(it) === chosen);
  const isBusy = picking.canUndo || picking.refused !== null || isLocked;
  const latest = isBusy ? undefined : (frame?.entry ?? entries.findLast(isNews));
  const news = latest?.text ?? '';
  const offered = frame ? [] : readyIn(picking.picker).flatMap(({ parts }) => parts);
  const prompt = frame ? '' : promptFor({ scene, picking, decision, planner, obstacle });
  const showAgain = (after: number): void => {
    picking.reset();
    rerun.start(after);
    scrollTo(0, 0);
  };

  return (
    <div class="table" ref={table} data-version={game.version}>
      <div class="play">
        <Board
          layout={book.board}
          position={frame ? { marbles: frame.marbles, turn: frame.entry.seat } : game.position}
          names={seatNames(game)}
          nearest={game.you ?? 0}
          recent={frame ? [frame.entry] : picking.canUndo ? [] : recent}
          arrival={frame?.entry ?? arrival}
          lastCard={lastCardIn(frame ? [frame.entry] : entries)}
          told={[...(latest ? tripsIn(latest) : []), ...offered]}
          closeUp={closeUpOf(picking)}
          legend={tip?.showsLegend ? legendOf(game) : undefined}
          overlay={(geometry) =>
            decision.among &&
            !frame && (
              <Targets
                geometry={geometry}
                game={game}
                picking={picking}
                fault={obstacle?.hole ?? null}
              />
            )
          }
        >
          {talk && <UnreadButton talk={talk} />}
        </Board>
        {ending ? (
          ending
        ) : game.result ? (
          <Outcome game={settled} news={news} watch={watch} />
        ) : (
          <TurnPanel
            scene={scene}
            decision={decision}
            picking={picking}
            sending={sending}
            planner={planner}
            news={news}
            prompt={prompt}
            link={link}
          >
            {guide}
            {tip && !isBusy && !frame && <Coach tip={tip} />}
          </TurnPanel>
        )}
      </div>
      <div class="side">
        <section class="panel">
          <header>
            <h1>{rulesetName(game.ruleset)}</h1>
            <HowToPlay book={book} />
          </header>
          <SeatList game={settled} entries={entries} />
          {!game.result && <Terms game={game} />}
        </section>
        {game.result && <Corrections game={settled} />}
        <PlanPanel planner={planner} />
        <HostMenu game={game} />
        <Journal game={game} entries={entries} showAgain={isLocked ? null : showAgain} />
        {talk && <TalkPanel game={game} talk={talk} />}
        <GameMenu game={game} />
        {children}
      </div>
    </div>
  );
}

/** Another seat's gift shows as no move, though it may be the one that brings the viewer theirs. */
function isNews({ move, events }: Entry): boolean {
  return move !== null || events.some(({ type }) => type === 'GiftReceived');
}

/** The card that lies face up on top of the others. */
export function lastCardIn(entries: readonly Entry[]): string | null {
  return (
    entries.findLast(({ move }) => move)?.events.findLast((event) => 'card' in event)?.card ?? null
  );
}
