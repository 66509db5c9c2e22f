import { isApiError, type QueueTicket } from 'marbled/client';
import type { JSX } from 'preact';
import { ShareLink } from '../game/share.js';
import { clockText } from '../lobby/clock-fields.js';
import { linkWithRules } from '../rules/links.js';
import { useAction } from '../shell/hooks.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { moment } from '../text/times.js';
import { rulesetName } from '../text/words.js';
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
    partner,
  };
  return (
    <section class="panel ticket" aria-label={`Waiting for ${rulesetName(ruleset)}`}>
      <h2>Looking for players…</h2>
      <p>
        {rulesetName(ruleset)}, {rated ? 'rated' : 'not rated'}, with {clockText(ticket)}.
      </p>
      <p class="muted">
        {botsAt && `Bots may take the seats that are left from ${moment(botsAt)}. `}
        {isQuick(ticket)
          ? 'Keep this site open, or you lose your place.'
          : expiresAt && `You can close this page: your place is kept until ${moment(expiresAt)}.`}
      </p>
      {ticket.partnerId && (
        <ShareLink
          label="Your partner must queue too, by this link"
          link={linkWithRules('queue', ruleset, terms)}
        />
      )}
      <button onClick={() => run(leave)}>Leave the queue</button>
      <Alert text={error} />
    </section>
  );
}
