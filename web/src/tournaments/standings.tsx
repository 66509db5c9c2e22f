import type { EntrantStanding, Tournament } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Headings } from '../players/ratings.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { api } from '../shell/session.js';
import { Alert, Risky, Select } from '../shell/widgets.js';
import { whole } from '../text/formats.js';
import { say } from '../words/say.js';

const ROWS_AT_ONCE = 32;

interface Props {
  readonly tournament: Tournament;
  readonly standings: readonly EntrantStanding[];
}

/** The table, or before the start those who have entered. The reader's own row is always shown. */
export function Standings({ tournament, standings }: Props): JSX.Element {
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const { you, startedAt } = tournament;
  const shown = standings.filter(({ entrant }, index) => index < most || entrant.id === you?.id);
  const title = say(startedAt ? 'tournaments.standings' : 'tournaments.entrants');
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {shown.length === 0 && <p class="muted">{say('tournaments.nobodyYet')}</p>}
      {startedAt ? (
        <table class="figures">
          <Headings
            names={[
              say('tournaments.entrant'),
              say('players.games'),
              say('tournaments.points'),
              say('tournaments.tieBreak'),
            ]}
          />
          <tbody>
            {shown.map(({ rank, entrant, games, points, tieBreak }) => (
              <tr key={entrant.id} aria-current={entrant.id === you?.id}>
                <th scope="row">
                  <span class="rank">{whole(rank)}</span> <bdi>{entrant.name}</bdi>
                  {entrant.status === 'withdrawn' && <small> {say('tournaments.withdrawn')}</small>}
                </th>
                <td>{whole(games)}</td>
                <td>{whole(points)}</td>
                <td>{whole(tieBreak)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <ul class="items">
          {shown.map(({ entrant }) => (
            <li key={entrant.id}>
              <bdi>{entrant.name}</bdi>
            </li>
          ))}
        </ul>
      )}
      {standings.length > most && (
        <button class="quiet" onClick={() => setMost(4 * most)}>
          {say('shell.showMore')}
        </button>
      )}
      {may(tournament, 'cancelTournament') && !(startedAt && you) && (
        <Removal tournament={tournament} standings={standings} />
      )}
    </section>
  );
}

/** For the organiser, to take out one who has not come or has gone home. */
function Removal({ tournament: { id, you }, standings }: Props): JSX.Element | null {
  const [{ error, run }, [chosen, setChosen]] = [useAction(), useState('')];
  const others = standings
    .map((it) => it.entrant)
    .filter((it) => it.status === 'entered' && it.id !== you?.id);
  const entrant = others.find((it) => it.id === chosen);
  if (others.length === 0) return null;
  return (
    <details>
      <summary>{say('tournaments.remove')}</summary>
      <div class="stack">
        <Select
          label={say('tournaments.entrant')}
          value={entrant?.id ?? ''}
          options={[
            ['', say('tournaments.remove.choose')],
            ...others.map((it) => [it.id, it.name] as const),
          ]}
          onChange={setChosen}
        />
        {entrant && (
          <Risky
            label={say('shell.remove')}
            warning={say('tournaments.remove.warning', { name: entrant.name })}
            yes={say('tournaments.remove.yes')}
            onConfirm={() => run(() => api().withdrawEntrant(id, entrant.id))}
          />
        )}
        <Alert text={error} />
      </div>
    </details>
  );
}
