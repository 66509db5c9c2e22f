import type { Rating } from 'marbled/client';
import type { JSX } from 'preact';
import { linkWithRules } from '../rules/links.js';
import { linkTo } from '../shell/routes.js';
import { signedTenths, tenths } from '../text/formats.js';
import { SLOT, withElement } from '../text/joining.js';
import { rulesetName } from '../text/names.js';
import { day } from '../text/times.js';
import { say } from '../words/say.js';

export function ratingText({
  rating,
  uncertainty,
}: Pick<Rating, 'rating' | 'uncertainty'>): string {
  return `${tenths(rating)} ± ${tenths(uncertainty)}`;
}

export function RatingCard({ rating, isBot }: { rating: Rating; isBot: boolean }): JSX.Element {
  const { ruleset, games, provisional, history } = rating;
  return (
    <div class="stack rating">
      <h3>{rulesetName(ruleset)}</h3>
      <p>
        {withElement(
          say('players.after', { rating: SLOT, count: games, isProvisional: provisional }),
          <strong>{ratingText(rating)}</strong>,
        )}
        {' · '}
        <a href={linkWithRules('leaders', ruleset, { bots: isBot ? 1 : null })}>
          {say('players.leaderboard')}
        </a>
      </p>
      <table class="figures">
        <Headings
          names={[
            say('players.latest'),
            say('players.result'),
            say('players.change'),
            say('players.rating'),
          ]}
        />
        <tbody>
          {history.map(({ at, gameId, outcome, change, rating: after }, index) => (
            <tr key={index}>
              <th scope="row">
                {gameId ? <a href={linkTo('replay', gameId)}>{day(at)}</a> : day(at)}
              </th>
              <td>{say('players.outcome', { outcome })}</td>
              <td>{signedTenths(change)}</td>
              <td>{tenths(after)}</td>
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
