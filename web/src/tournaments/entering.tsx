import type { Entrant, Tournament } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ShareLink } from '../game/share.js';
import { NameField } from '../lobby/name-field.js';
import { PlayerField } from '../players/player-field.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo } from '../shell/routes.js';
import { api, asPlayer, usePlayer } from '../shell/session.js';
import { Alert, Field, Form, Risky } from '../shell/widgets.js';
import { personName } from '../text/names.js';
import { say } from '../words/say.js';

interface Props {
  readonly tournament: Tournament;
  readonly invite: string | undefined;
}

/** Entering, waiting for partners, withdrawing and coming back. */
export function Entering({ tournament, invite }: Props): JSX.Element {
  const [me, action] = [usePlayer(), useAction()];
  const { id, you, offers, status, visibility } = tournament;
  const enter = (partnerIds?: string[], name?: string): void =>
    action.run(async () =>
      (await asPlayer(invite)).enterTournament(id, { invite, partnerIds, name }),
    );
  const withdraw = (entrant: Entrant): void =>
    action.run(() => api().withdrawEntrant(id, entrant.id));
  const othersIn = ({ players }: Entrant): Entrant['players'] =>
    players.filter((it) => it.id !== me?.id);
  // A visitor has no rights yet, and becomes a player by entering.
  const isWelcome = status === 'waiting' && (invite !== undefined || visibility === 'public');
  const mayEnter = me ? may(tournament, 'enterTournament') : isWelcome;
  const awaited = you?.players.filter((it) => you.awaitedIds.includes(it.id)) ?? [];

  return (
    <>
      {mayEnter &&
        offers.map((offer) => (
          <div key={offer.id} class="stack">
            <p>{say('tournaments.offer', { names: othersIn(offer).map(personName) })}</p>
            <div class="row">
              <button class="primary" onClick={() => enter(othersIn(offer).map((it) => it.id))}>
                {say('tournaments.accept')}
              </button>
              <button onClick={() => withdraw(offer)}>{say('lobby.room.decline')}</button>
            </div>
          </div>
        ))}
      {mayEnter && !you && (
        <EntryForm
          tournament={tournament}
          onEnter={enter}
          onSignUp={() => action.run(() => asPlayer(invite))}
        />
      )}
      {mayEnter && you && (
        <button class="primary" onClick={() => enter()}>
          {say('tournaments.return')}
        </button>
      )}
      {you && status === 'waiting' && (
        <p role="status">
          {awaited.length > 0
            ? say('tournaments.awaited', { names: awaited.map(personName) })
            : say('tournaments.youAreIn')}
        </p>
      )}
      {you && you.status !== 'withdrawn' && may(tournament, 'withdrawEntrant') && (
        <Risky
          label={say('tournaments.withdraw')}
          warning={say('tournaments.withdraw.warning')}
          yes={say('tournaments.withdraw.yes')}
          onConfirm={() => withdraw(you)}
        />
      )}
      <Alert text={action.error} />
    </>
  );
}

interface FormProps {
  readonly tournament: Tournament;
  readonly onEnter: (partnerIds: string[], name: string | undefined) => void;
  readonly onSignUp: () => void;
}

function EntryForm({ tournament: { ruleset }, onEnter, onSignUp }: FormProps): JSX.Element {
  const me = usePlayer();
  const [partners, setPartners] = useState(
    Array<string>(ruleset.seats / ruleset.teams - 1).fill(''),
  );
  return (
    <>
      <Form
        onSubmit={(field) => onEnter(partners.filter(Boolean), field('team').trim() || undefined)}
      >
        <NameField />
        {partners.map((partner, index) => (
          <PlayerField
            key={index}
            label={say('tournaments.partner')}
            nobody={say('lobby.invite.choose')}
            value={partner}
            onChange={(chosen) =>
              setPartners(partners.map((it, at) => (at === index ? chosen : it)))
            }
          />
        ))}
        {partners.length > 0 && (
          <Field label={say('tournaments.teamName')} name="team" maxLength={64} />
        )}
        <button class="primary">{say('tournaments.enter')}</button>
      </Form>
      {partners.length > 0 && me && (
        <ShareLink label={say('tournaments.ownLink')} link={linkTo('players', me.id)} />
      )}
      {partners.length > 0 && !me && (
        <button onClick={onSignUp}>{say('tournaments.getLink')}</button>
      )}
    </>
  );
}
