import type { Round, Tournament } from 'marbled/client';
import type { JSX } from 'preact';
import { linkTo } from '../shell/routes.js';
import { say } from '../words/say.js';
import { readRound, useTournament } from './use-tournament.js';

interface Props {
  readonly tournament: Tournament;
  /** The latest. */
  readonly round: Round | undefined;
  /** A game that the reader is at already. */
  readonly except?: string;
}

/** Leads an entrant to their game of this round. */
export function OwnGame({ tournament: { you, status }, round, except }: Props): JSX.Element | null {
  if (!you || !round || status !== 'playing') return null;
  const { gameId } = round.pairings.find((it) => it.entrants.includes(you.id) && !it.outcome) ?? {};
  return (
    <div class="stack" role="status">
      {round.byes.includes(you.id) && <p>{say('tournaments.yourBye', { round: round.number })}</p>}
      {gameId && gameId !== except && (
        <a class="button primary" href={linkTo('games', gameId)}>
          {say('tournaments.toGame', { round: round.number })}
        </a>
      )}
    </div>
  );
}

interface EndedProps {
  readonly id: string;
  readonly gameId: string;
  readonly watch: string | undefined;
}

/** For the end of a tournament's game: the way back, and to the next game as soon as there is one. */
export function AfterGame({ id, gameId, watch }: EndedProps): JSX.Element | null {
  const { value } = useTournament(id, { watch }, 'latest', async ({ round, you }, signal) => ({
    rounds: you ? await readRound(id, { watch }, round, signal) : [],
  }));
  if (!value) return null;
  return (
    <>
      <OwnGame tournament={value.tournament} round={value.rounds[0]} except={gameId} />
      <a class="button" href={linkTo('tournaments', id, watch)}>
        {say('tournaments.back')}
      </a>
    </>
  );
}
