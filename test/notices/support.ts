import { LEASE_MS } from '../../dist/src/games/store/projections.js';
import { DUEL, until } from '../support/api.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { useMailServer } from '../support/mail-server.js';
import { now, travelTo, useTravellingService } from '../support/time-travel.js';
import { query } from '../support/time-travel.native.js';

export const MINUTE = 60_000;

const UNDER_WAY = `
  SELECT FROM outbox
  UNION ALL SELECT FROM games WHERE due_at <= $1
  UNION ALL SELECT FROM alerts WHERE due_at <= $1 OR claimed_until IS NOT NULL
  UNION ALL SELECT FROM letters WHERE due_at IS NOT NULL`;

/** Waits until the service has done all that is due, so that a test can say what was not sent. */
export function settled() {
  // A game that is being worked on is due at the end of its lease, and an alert may be added as we ask.
  return until(async () => (await query(UNDER_WAY, [new Date(now() + LEASE_MS)])).length === 0);
}

/** Lets time pass, with nothing under way before or after. */
export async function wait(milliseconds) {
  await settled();
  await travelTo(now() + milliseconds);
  await settled();
}

/** A service whose time can be put forward, with its mail server and push service. */
export function useNotifyingService(settings = {}) {
  const smtp = useMailServer(() => service);
  const pushService = usePushReceiver();
  const service = useTravellingService({ ...PUSH_SETTINGS, ...settings });
  return { service, smtp, pushService };
}

/** A game that has just begun, and waits for `first`. */
export async function duel(first, second, settings = {}) {
  const made = await first.create({ ruleset: DUEL, dealer: 1, ...settings });
  return second.act(made, 'join', { invite: made.invite });
}
