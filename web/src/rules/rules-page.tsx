import type { RuleBook as Book } from 'marbled/client';
import type { JSX } from 'preact';
import { Board } from '../board/board.js';
import { ShareLink } from '../game/share.js';
import { useTitle } from '../shell/hooks.js';
import { Alert, Pending } from '../shell/widgets.js';
import { HowToPlay } from '../teach/how-to-play.js';
import { RuleBook } from '../teach/rule-book.js';
import { colourName } from '../text/names.js';
import { say } from '../words/say.js';
import { HouseEditor } from './house-editor.js';
import { linkWithRules } from './links.js';
import { RulesetFields } from './ruleset-fields.js';
import { useRules } from './use-rules.js';

export function RulesPage({ query }: { query: URLSearchParams }): JSX.Element {
  const { rules, error } = useRules(query);
  useTitle(say('shell.houseRules'));
  if (!rules) return <Pending error={error} />;
  const { ruleset, book, refusal } = rules;
  const link = linkWithRules('rules', ruleset);
  return (
    <div class="rules-page">
      <div class="stack half">
        <section class="panel">
          <header>
            <h1>{say('shell.houseRules')}</h1>
            {rules.wish.house && (
              <button
                class="quiet small"
                onClick={() => rules.choose({ ...ruleset, house: undefined })}
              >
                {say('rules.resetAll')}
              </button>
            )}
          </header>
          <RulesetFields rules={rules} />
        </section>
        <HouseEditor rules={rules} />
        {!refusal && (
          <div class="panel link">
            <ShareLink key={link} label={say('rules.link')} link={link} />
          </div>
        )}
      </div>
      <div class="stack half result" tabIndex={0} role="group" aria-label={say('rules.result')}>
        <EmptyBoard book={book} />
        <section class="panel book" aria-label={say('rules.book')}>
          <h2>{book.title}</h2>
          {refusal && <p class="muted">{say('rules.lastPlayable')}</p>}
          <RuleBook book={book} />
        </section>
      </div>
      <div class="panel verdict-bar">
        {refusal ? (
          <Alert text={refusal.text} retry={refusal.retry} />
        ) : (
          <>
            <a class="button primary" href={linkWithRules('new', ruleset)}>
              {say('rules.setUp')}
            </a>
            <a class="button" href={linkWithRules('queue', ruleset)}>
              {say('rules.queue')}
            </a>
            {ruleset.teams === 2 && (
              <a class="button" href={linkWithRules('tournaments/new', ruleset)}>
                {say('tournaments.new')}
              </a>
            )}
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
  const names = board.seats.map((_, seat) => colourName(seat));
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
