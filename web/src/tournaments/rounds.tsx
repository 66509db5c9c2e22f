import type { Pairing, Round } from 'marbled/client';
import type { JSX } from 'preact';
import { linkTo } from '../shell/routes.js';
import { say } from '../words/say.js';

/** What is needed to show any pairing of a tournament. */
interface Field {
  readonly names: ReadonlyMap<string, string>;
  readonly ownId: string | undefined;
  readonly watch: string | undefined;
}

/** A pairing, a bye, or a place in a bracket whose entrants may not be known yet. */
interface Slot extends Pick<Pairing, 'gameId' | 'outcome' | 'winner'> {
  readonly entrants: readonly (string | null)[];
}

/** In the order of their places, where the byes fill the gaps. */
function slotsOf({ pairings, byes }: Round): Slot[] {
  const slots: Slot[] = byes.map((id) => ({
    entrants: [id],
    gameId: null,
    outcome: 'bye',
    winner: id,
  }));
  for (const pairing of pairings) slots.splice(pairing.place, 0, pairing);
  return slots;
}

export function RoundList({ round, field }: { round: Round; field: Field }): JSX.Element {
  return <Slots slots={slotsOf(round)} field={field} />;
}

/** Every round to the final. Those to come are filled in as their entrants get through. */
export function Bracket({
  rounds,
  field,
}: {
  rounds: readonly Round[];
  field: Field;
}): JSX.Element {
  const columns = rounds.map(slotsOf);
  for (let last = columns.at(-1) ?? []; last.length > 1; columns.push(last)) {
    const winners = last.map(({ winner }) => winner);
    last = Array.from({ length: last.length / 2 }, (_, place) => {
      const entrants = winners.slice(2 * place, 2 * place + 2);
      return { entrants, gameId: null, outcome: null, winner: null };
    });
  }
  return (
    <section class="panel bracket" aria-label={say('tournaments.bracket')} tabIndex={0}>
      {columns.map((slots, index) => (
        <div key={index} class="stack">
          <h2>
            {slots.length === 1
              ? say('tournaments.final')
              : say('tournaments.round', { round: index + 1 })}
          </h2>
          <Slots slots={slots} field={field} />
        </div>
      ))}
    </section>
  );
}

function Slots({ slots, field }: { slots: readonly Slot[]; field: Field }): JSX.Element {
  return (
    <ul class="pairings">
      {slots.map((slot, place) => (
        <li key={place}>
          <Card slot={slot} field={field} />
        </li>
      ))}
    </ul>
  );
}

function Card({ slot, field: { names, ownId, watch } }: { slot: Slot; field: Field }): JSX.Element {
  const { entrants, gameId, outcome, winner } = slot;
  const note = outcome?.replace('-', '') ?? (gameId && 'playing');
  const lines = (
    <>
      {entrants.map((id, team) => (
        <span key={team} class={id && id === winner ? 'won' : undefined}>
          <bdi>{id ? names.get(id) : '…'}</bdi>
          {id && id === winner && outcome !== 'bye' && <small>{say('tournaments.wins')}</small>}
        </span>
      ))}
      {note && note !== 'won' && <small>{say('tournaments.outcome', { outcome: note })}</small>}
    </>
  );
  const look = {
    class: 'pairing',
    'aria-current': ownId !== undefined && entrants.includes(ownId),
  };
  return gameId ? (
    <a {...look} href={linkTo('games', gameId, watch)}>
      {lines}
    </a>
  ) : (
    <div {...look}>{lines}</div>
  );
}
