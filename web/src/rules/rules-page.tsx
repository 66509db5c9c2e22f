import type { RuleBook as Book } from 'marbled/client';
import type { JSX } from 'preact';
import { Board } from '../board/board.js';
import { ShareLink } from '../game/share.js';
import { lookOf } from '../pieces/seat-looks.js';
import { useTitle } from '../shell/hooks.js';
import { Alert, Pending } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { RuleBook } from '../teach/rule-book.js';
import { HouseEditor } from './house-editor.js';
import { linkWithRules } from './links.js';
import { RulesetFields } from './ruleset-fields.js';
import { useRules } from './use-rules.js';

export function RulesPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { rules, error } = useRules(query);
  useTitle('House rules');
  if (!rules) return <Pending error={error} />;
  const { ruleset, book, refusal } = rules;
  const link = linkWithRules('rules', ruleset);
  return (
    <div class="rules-page">
      <div class="stack half">
        <section class="panel">
          <header>
            <h1>House rules</h1>
            {rules.wish.house && (
              <button
                class="quiet small"
                onClick={() => rules.choose({ ...ruleset, house: undefined })}
              >
                Reset all
              </button>
            )}
          </header>
          <RulesetFields rules={rules} />
        </section>
        <HouseEditor rules={rules} />
        {!refusal && (
          <div class="panel link">
            <ShareLink key={link} label="Link to these rules" link={link} />
          </div>
        )}
      </div>
      <div class="stack half result" tabIndex={0} role="group" aria-label="The board and rule book">
        <EmptyBoard book={book} />
        <section class="panel book" aria-label="Rule book">
          <h2>{book.title}</h2>
          {refusal && <p class="muted">These are the last rules that could be played.</p>}
          <RuleBook book={book} />
        </section>
      </div>
      <div class="panel verdict-bar">
        {refusal ? (
          <Alert text={refusal.text} retry={refusal.retry} />
        ) : (
          <>
            <a class="button primary" href={linkWithRules('new', ruleset)}>
              Set up a table
            </a>
            <a class="button" href={linkWithRules('queue', ruleset)}>
              Queue
            </a>
            <HowToPlay book={book} />
          </>
        )}
      </div>
    </div>
  );
}

function EmptyBoard({ book: { board, options } }: { book: Book }): JSX.Element {
  const marbles = board.seats.map(({ base, start, baseSpots }) =>
    baseSpots.map((_, marble) => (marble === 0 && options.headStart ? start : base)),
  );
  const names = board.seats.map((_, seat) => lookOf(seat).name);
  return (
    <Board
      key={JSON.stringify(marbles)}
      layout={board}
      position={{ marbles, turn: null }}
      names={names}
      nearest={0}
    />
  );
}
