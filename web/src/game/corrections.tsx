import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { api } from '../shell/session.js';
import { Alert, Field, Form, Select } from '../shell/widgets.js';
import { peopleOfTeam, personName, resultText } from '../text/names.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';

const LONGEST_REASON = 256;
const VOID = 'void';

/** How an ended game's result has been changed and by whom, and the way for its host to change it. */
export function Corrections({ game }: { game: Game }): JSX.Element | null {
  const { firstResult, corrections } = game;
  if (!firstResult && !may(game, 'correctResult')) return null;
  return (
    <section class="panel" aria-label={say('game.correction')}>
      <h2>{say('game.correction')}</h2>
      {firstResult && (
        <>
          <p>
            {say('game.correction.first', { result: resultText({ ...game, result: firstResult }) })}
          </p>
          <ul class="items">
            {corrections.map(({ winner, reason, by, at }, index) => (
              <li key={index}>
                <span class="about">
                  <span>
                    {winner === null
                      ? say('game.correction.void')
                      : say('game.correction.win', { team: peopleOfTeam(game, winner) })}
                  </span>
                  <bdi>{reason}</bdi>
                  <small>
                    {by
                      ? say('game.correction.by', { name: personName(by), when: moment(at) })
                      : say('game.correction.byOperator', { when: moment(at) })}
                  </small>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      {may(game, 'correctResult') && <Correct game={game} />}
    </section>
  );
}

function Correct({ game }: { game: Game }): JSX.Element {
  const { error, run } = useAction();
  const [isOpen, setOpen] = useState(false);
  const [wanted, setWanted] = useState('');
  const { id, seats, result } = game;
  const options = [
    ...[...new Set(seats.map(({ team }) => team))]
      .filter((team) => team !== result?.winner)
      .map(
        (team) =>
          [String(team), say('game.correction.win', { team: peopleOfTeam(game, team) })] as const,
      ),
    ...(result?.reason === VOID ? [] : [[VOID, say('game.correction.void')] as const]),
  ];
  const [chosen = VOID] = options.find(([value]) => value === wanted) ?? options[0] ?? [];
  const correct = async (reason: string): Promise<void> => {
    await api().correctResult(
      id,
      chosen === VOID ? { void: true, reason } : { winner: Number(chosen), reason },
    );
    setOpen(false);
  };
  return (
    <>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say('game.correction.open')}
      </button>
      {isOpen && (
        <Form onSubmit={(field) => run(() => correct(field('reason')))}>
          <p class="muted">{say('game.correction.about')}</p>
          <Select
            label={say('game.correction.right')}
            value={chosen}
            options={options}
            onChange={setWanted}
          />
          <Field
            label={say('game.correction.reason')}
            name="reason"
            required
            maxLength={LONGEST_REASON}
            autocomplete="off"
          />
          <button class="primary">{say('game.correction.save')}</button>
        </Form>
      )}
      <Alert text={error} />
    </>
  );
}
