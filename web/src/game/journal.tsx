import type { Entry, Game } from 'marbled/client';
import type { JSX } from 'preact';
import { Badge } from '../pieces/badge.js';
import { say } from '../words/say.js';
import { lastOwnMove } from './scene.js';

const MOST_ENTRIES = 40;

interface Props {
  readonly game: Game;
  readonly entries: readonly Entry[];
  /** Plays the moves after a version on the board, if that can be done now. */
  readonly showAgain: ((after: number) => void) | null;
}

export function Journal({ game, entries, showAgain }: Props): JSX.Element {
  const own = lastOwnMove(game, entries);
  // The player's own entry is kept, since it also holds the rolls that followed the move.
  const since = entries.slice(Math.max(0, own - 1));
  const shown = since.slice(-MOST_ENTRIES);
  return (
    <section class="panel journal">
      <header>
        <h2>{say(own > 0 ? 'game.journal.since' : 'game.journal.soFar')}</h2>
        {showAgain && own > 0 && since.slice(1).some(({ move }) => move) && (
          <button class="quiet small" onClick={() => showAgain(own)}>
            {say('game.journal.showMe')}
          </button>
        )}
      </header>
      <div class="scroll" role="log" aria-label={say('game.journal.moves')} tabIndex={0}>
        <div>
          {since.length > shown.length && (
            <p class="muted">
              {say('game.journal.leftOut', { count: since.length - shown.length })}
            </p>
          )}
          {shown.map((entry) => (
            <EntryLine key={entry.version} entry={entry} />
          ))}
        </div>
      </div>
    </section>
  );
}

export function EntryLine({ entry: { seat, text } }: { entry: Entry }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="line">
      {seat !== null && <Badge seat={seat} />}
      <span>{text}</span>
    </p>
  );
}
