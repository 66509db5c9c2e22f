import { LEASE_MS } from '../../dist/src/games/store/projections.js';
import { DUEL, until } from '../support/api.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { useMailServer } from '../support/mail-server.js';
import { now, travelTo, useTravellingService } from '../support/time-travel.js';
import { query } from '../support/time-travel.native.js';

export const MINUTE = 60_000;

// A game that is being worked on is due at the end of its lease.
const UNDER_WAY = `
  SELECT FROM games WHERE due_at <= $1::timestamptz + interval '${LEASE_MS} milliseconds'
  UNION ALL SELECT FROM jobs WHERE due_at <= $1 OR claimed_until IS NOT NULL`;

/** Waits until the service has done all that is due, so that a test can say what was not sent. */
export function settled() {
  return until(async () => (await query(UNDER_WAY, [new Date(now())])).length === 0);
}

/** Takes the warnings with this message out of a service's log, where they would count as faults. */
export function takeWarnings(service, message) {
  const lines = new RegExp(`^.*"${message}".*\\n`, 'gm');
  const warnings = (service.log.match(lines) ?? []).map((line) => JSON.parse(line));
  service.log = service.log.replace(lines, '');
  return warnings;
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

  /** Opens a link's page as a browser or a mail program would, with no token. */
  async function visit(path, body?) {
    const answer = await fetch(service.url + path, body && { method: 'POST', body });
    return `${answer.status} ${/<h1>(.*)<\/h1>/.exec(await answer.text())?.[1]}`;
  }

  return { service, smtp, pushService, visit };
}

/** A game that has just begun, and waits for `first`. */
export async function duel(first, second, settings = {}) {
  const made = await first.create({ ruleset: DUEL, dealer: 1, ...settings });
  return second.act(made, 'join', { invite: made.invite });
}
