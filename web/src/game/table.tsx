import { type Entry, tokenOf } from 'marbled/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Board } from '../board/board.js';
import { useTitle } from '../shell/hooks.js';
import { rulesetName } from '../text/words.js';
import { GameMenu, Outcome } from './game-menu.js';
import { Journal, lastOwnMove } from './journal.js';
import { SeatList } from './seat-list.js';
import { Targets } from './targets.js';
import { TurnPanel } from './turn-panel.js';
import { useFocusFlow } from './use-focus-flow.js';
import type { LiveGame, Scene } from './use-live-game.js';
import { usePicking } from './use-picking.js';

interface Props {
  readonly scene: Scene;
  readonly live: LiveGame;
  readonly watch: string | undefined;
}

export function Table({
  scene: { layout, game, entries, arrival },
  live,
  watch,
}: Props): JSX.Element {
  const table = useRef<HTMLDivElement>(null);
  const isMyTurn =
    game.legalMoves.length > 0 && !game.seats.some(({ seat, bot }) => seat === game.you && bot);
  const moves = entries.filter(({ move }) => move !== null);
  // An entry that is no move, such as a vote to pause, leaves a half-made move as it is.
  const picking = usePicking(isMyTurn ? game.legalMoves : [], `${moves.length} ${isMyTurn}`);
  const chosen = picking.refused ?? picking.picker.picks.token;
  const obstacle = game.unplayable.find((it) => tokenOf(it) === chosen);
  const own = lastOwnMove(game, entries);
  const recent = moves.filter(({ version }) => version > own).slice(1 - game.seats.length);
  const news = moves.at(-1)?.text ?? '';
  useFocusFlow(table, picking, isMyTurn);
  useTitle(isMyTurn ? 'Your turn' : rulesetName(game.ruleset));

  return (
    <div class="table" ref={table} data-version={game.version}>
      <Board
        layout={layout}
        game={game}
        nearest={game.you ?? 0}
        recent={picking.canUndo ? [] : recent}
        arrival={arrival}
        lastCard={lastCardIn(entries)}
        overlay={(geometry) =>
          isMyTurn && (
            <Targets
              geometry={geometry}
              game={game}
              picking={picking}
              fault={obstacle?.hole ?? null}
            />
          )
        }
      />
      <div class="side">
        {game.result ? (
          <Outcome game={game} watch={watch} />
        ) : (
          <TurnPanel
            game={game}
            picking={picking}
            isMyTurn={isMyTurn}
            news={news}
            obstacle={obstacle}
            play={live.play}
          />
        )}
        <section class="panel">
          <h1>{rulesetName(game.ruleset)}</h1>
          <SeatList game={game} />
        </section>
        <Journal game={game} entries={entries} rewind={live.rewind} />
        {!game.result && <GameMenu game={game} />}
      </div>
    </div>
  );
}

/** The card that lies face up on top of the others. */
export function lastCardIn(entries: readonly Entry[]): string | null {
  return (
    entries.findLast(({ move }) => move)?.events.findLast((event) => 'card' in event)?.card ?? null
  );
}
