import { Caller, DUEL } from './api.js';

export const ADMIN_TOKEN = 'an-admin-token-that-is-only-for-tests';

export function operatorOf(service) {
  return new Caller(service, ADMIN_TOKEN);
}

/** An application's key, which calls as the application itself. */
export class Key extends Caller {
  /** Makes one of its players, and gives the caller that acts as them. */
  async player(externalId, more = {}) {
    const path = `/v1/app/players/${encodeURIComponent(externalId)}`;
    const { id } = await this.ok('put', path, {
      name: `Name of ${externalId.slice(0, 40)}`,
      ...more,
    });
    return Object.assign(new Caller(this.service, this.token), { id, actAs: externalId });
  }

  /** The same player, calling with a short-lived token of their own. */
  async tokenFor({ id, actAs }, seconds = 600) {
    const { token } = await this.ok('post', `/v1/app/players/${actAs}/tokens`, { seconds });
    return Object.assign(new Caller(this.service, token), { id });
  }

  /** A game that it hosts, with these players in its first seats. */
  seat(players, input = {}) {
    const seated = players.map(({ actAs }, seat) => ({ seat, externalId: actAs }));
    return this.create({ ruleset: DUEL, players: seated, ...input });
  }
}

export async function newApplication(service, name = 'Application', limits?) {
  const operator = operatorOf(service);
  const { id, key } = await operator.ok('post', '/v1/admin/applications', { name });
  if (limits) await operator.ok('patch', `/v1/admin/applications/${id}`, { limits });
  return Object.assign(new Key(service, key), { id });
}

/** How many requests in a row are served, and the refusal that ends them. */
export async function servedUntilRefused(send) {
  for (let served = 0; ; served++) {
    const answer = await send();
    if (answer.status >= 400) return [served, answer.body.detail.replace(/ Try again.*/, '')];
  }
}
