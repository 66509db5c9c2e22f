import type { Tournament } from 'marbled/client';
import type { JSX } from 'preact';
import { ShareLink } from '../game/share.js';
import { useAction } from '../shell/hooks.js';
import { may } from '../shell/rights.js';
import { linkTo, withQuery } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Alert, Risky } from '../shell/widgets.js';
import { say } from '../words/say.js';

/** The links, for all who are shown the codes, and the organiser's buttons. */
export function Organising({ tournament }: { tournament: Tournament }): JSX.Element {
  const { error, run } = useAction();
  const { id, invite, watch, status } = tournament;
  return (
    <>
      {invite && status === 'waiting' && (
        <ShareLink
          label={say('lobby.room.link')}
          link={withQuery(linkTo('tournaments', id), { invite })}
        />
      )}
      {watch && (
        <ShareLink label={say('tournaments.watchLink')} link={linkTo('tournaments', id, watch)} />
      )}
      {may(tournament, 'startTournament') && (
        <button class="primary" onClick={() => run(() => api().startTournament(id))}>
          {say('tournaments.start')}
        </button>
      )}
      {may(tournament, 'cancelTournament') && (
        <Risky
          label={say('tournaments.cancel')}
          warning={say('tournaments.cancel.warning')}
          yes={say('tournaments.cancel.yes')}
          onConfirm={() => run(() => api().cancelTournament(id))}
        />
      )}
      <Alert text={error} />
    </>
  );
}
