import type { Rating } from 'marbled/client';
import type { JSX } from 'preact';
import { linkWithRules } from '../rules/links.js';
import { linkTo } from '../shell/routes.js';
import { day } from '../text/times.js';
import { capitalised, counted, rulesetName } from '../text/words.js';

const OUTCOMES: Record<string, string> = { uncredited: 'Mostly a bot’s' };

export function ratingText({
  rating,
  uncertainty,
}: Pick<Rating, 'rating' | 'uncertainty'>): string {
  return `${rating.toFixed(1)} ± ${uncertainty.toFixed(1)}`;
}

export function RatingCard({ rating }: { rating: Rating }): JSX.Element {
  const { ruleset, games, provisional, history } = rating;
  return (
    <div class="stack rating">
      <h3>{rulesetName(ruleset)}</h3>
      <p>
        <strong>{ratingText(rating)}</strong> after {counted(games, 'game')}
        {provisional && ', still provisional'} ·{' '}
        <a href={linkWithRules('leaders', ruleset)}>Leaderboard</a>
      </p>
      <table class="figures">
        <Headings names={['Latest games', 'Result', 'Change', 'Rating']} />
        <tbody>
          {history.map(({ at, gameId, outcome, change, rating: after }, index) => (
            <tr key={index}>
              <th scope="row">
                {gameId ? <a href={linkTo('replay', gameId)}>{day(at)}</a> : day(at)}
              </th>
              <td>{OUTCOMES[outcome] ?? capitalised(outcome)}</td>
              <td>
                {change > 0 && '+'}
                {change.toFixed(1)}
              </td>
              <td>{after.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Headings({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
