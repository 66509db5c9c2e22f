import { isApiError, type QueueTicket } from 'marbled/client';
import type { JSX } from 'preact';
import { ShareLink } from '../game/share.js';
import { clockText } from '../lobby/clock-fields.js';
import { linkWithRules } from '../rules/links.js';
import { useAction } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { rulesetName } from '../text/names.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';
import { isQuick, type Queue } from './use-queue.js';

export function Tickets({ queue }: { queue: Queue }): JSX.Element {
  return (
    <>
      {queue.waiting.map((ticket) => (
        <Ticket key={ticket.id} ticket={ticket} />
      ))}
    </>
  );
}

function Ticket({ ticket }: { ticket: QueueTicket }): JSX.Element {
  const { error, run } = useAction();
  const partner = usePlayer()?.id;
  const { ruleset, turnSeconds, bankSeconds, quietTime, rated, botsAt, expiresAt } = ticket;
  const leave = async (): Promise<void> => {
    try {
      await api().leaveQueue(ticket.id);
    } catch (fault) {
      // It was matched meanwhile, and reading it again leads to its game.
      if (!isApiError(fault, 'GAME_NOT_WAITING')) throw fault;
    }
  };
  // Bots come only if both partners asked for them.
  const botsAfter =
    botsAt && Math.round((Date.parse(botsAt) - Date.parse(ticket.createdAt)) / 1000);
  const terms = {
    botsAfter,
    turnSeconds: turnSeconds ?? 0,
    bankSeconds,
    quietTime: quietTime ? 1 : null,
    rated: rated ? 1 : null,
    withBots: ticket.withBots ? 1 : null,
    partner,
  };
  return (
    <section
      class="panel ticket"
      aria-label={say('queue.waitingFor', { rules: rulesetName(ruleset) })}
    >
      <h2>{say('queue.looking')}</h2>
      <p>{rulesetName(ruleset)}</p>
      <p>{sentences(say(rated ? 'game.rated' : 'queue.notRated'), clockText(ticket))}</p>
      <p class="muted">
        {sentences(
          ticket.withBots && say('queue.mayMeetBots'),
          botsAt && say('queue.botsAt', { when: moment(botsAt) }),
          isQuick(ticket)
            ? say('queue.keepOpen')
            : expiresAt && say('queue.keptUntil', { when: moment(expiresAt) }),
        )}
      </p>
      {ticket.heldUntil && (
        <p class="warning">{say('queue.heldUntil', { when: moment(ticket.heldUntil) })}</p>
      )}
      {ticket.heldByGameId && (
        <p>
          {say('queue.heldByGame')}{' '}
          <a href={linkTo('games', ticket.heldByGameId)}>{say('queue.toGame')}</a>
        </p>
      )}
      {ticket.partnerId && (
        <ShareLink label={say('queue.partnerLink')} link={linkWithRules('queue', ruleset, terms)} />
      )}
      <button onClick={() => run(leave)}>{say('queue.leave')}</button>
      <Alert text={error} />
    </section>
  );
}
