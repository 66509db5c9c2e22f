import { isApiError, type Tournament } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clockText } from '../lobby/clock-fields.js';
import { isPassing } from '../shell/failures.js';
import { useTitle } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Pending, Select } from '../shell/widgets.js';
import { dotted, sentences } from '../text/joining.js';
import { personName, rulesetName } from '../text/names.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';
import { Entering } from './entering.js';
import { formatName, progressText } from './names.js';
import { Organising } from './organising.js';
import { OwnGame } from './own-game.js';
import { Bracket, RoundList } from './rounds.js';
import { Standings } from './standings.js';
import { type Codes, readRound, useTournament } from './use-tournament.js';

export function TournamentPage({ id, codes }: { id: string; codes: Codes }): JSX.Element {
  const [chosen, setChosen] = useState<number | null>(null);
  const { value, error, fault } = useTournament(
    id,
    codes,
    chosen,
    async ({ format, round }, signal) => {
      const numbers = [...new Set([chosen ?? round, round])];
      const rounds = await (format === 'knockout'
        ? api().tournamentRounds(id, codes, { signal }).all()
        : Promise.all(numbers.map((it) => readRound(id, codes, it, signal))).then((it) =>
            it.flat(),
          ));
      return { rounds, standings: await api().tournamentStandings(id, codes, { signal }).all() };
    },
  );
  useTitle(value?.tournament.name ?? say('tournaments.title'));
  if (isApiError(fault, 'NOT_FOUND')) return <Pending error={say('tournaments.deadLink')} />;
  if (!value || (fault && !isPassing(fault))) return <Pending error={error} />;

  const { tournament, rounds, standings } = value;
  const [first] = rounds;
  const field = {
    names: new Map(standings.map(({ entrant }) => [entrant.id, entrant.name])),
    ownId: tournament.you?.id,
    watch: tournament.watch ?? codes.watch,
  };
  return (
    <div class="tournament">
      <Alert text={error} />
      <div class="columns">
        <section class="panel">
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          <p class="progress" role="status">
            {progressText(tournament)}
          </p>
          <Terms tournament={tournament} />
          <OwnGame tournament={tournament} round={rounds.at(-1)} />
          <Entering tournament={tournament} invite={codes.invite} />
          <Organising tournament={tournament} />
        </section>
        <Standings tournament={tournament} standings={standings} />
      </div>
      {first && tournament.format === 'knockout' && <Bracket rounds={rounds} field={field} />}
      {first && tournament.format !== 'knockout' && (
        <section class="panel" aria-label={say('tournaments.rounds')}>
          <Select
            label={say('tournaments.rounds')}
            value={chosen ?? tournament.round}
            options={Array.from({ length: tournament.round }, (_, index) => [
              index + 1,
              say('tournaments.round', { round: index + 1 }),
            ])}
            onChange={(it) => setChosen(Number(it) === tournament.round ? null : Number(it))}
          />
          <RoundList round={first} field={field} />
        </section>
      )}
    </div>
  );
}

function Terms({ tournament }: { tournament: Tournament }): JSX.Element {
  const { format, ruleset, organiser, status, startsAt, nextRoundAt, rated } = tournament;
  return (
    <>
      <p>{dotted(formatName(format), rulesetName(ruleset), rated && say('lobby.row.rated'))}</p>
      <p class="muted">
        {sentences(
          say('tournaments.organiser', { name: personName(organiser) }),
          clockText(tournament),
          status === 'waiting' && startsAt && say('tournaments.starts', { when: moment(startsAt) }),
          nextRoundAt && say('tournaments.nextRound', { when: moment(nextRoundAt) }),
        )}
      </p>
    </>
  );
}
