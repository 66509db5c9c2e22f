import dns from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

/** What `WEBHOOK_ALLOW_PRIVATE` opens. Link-local stays shut: clouds keep their credentials there. */
const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat'];
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

export class RefusedDestination extends Error {
  constructor() {
    super('The address is not a public one.');
  }
}

export function isAllowedAddress(address: string, allowPrivate: boolean): boolean {
  if (!ipaddr.isValid(address)) return false;
  // This unwraps an IPv4 address that is written as IPv6.
  const parsed = ipaddr.process(address);
  if (parsed.range() !== 'unicast') return allowPrivate && PRIVATE_RANGES.includes(parsed.range());
  return parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6);
}

/** Whether a URL's host is an address, rather than a name, and a refused one. */
export function namesRefusedAddress({ hostname }: URL, allowPrivate: boolean): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) && !isAllowedAddress(host, allowPrivate);
}

/** Resolves names for a socket, so that the addresses judged are the very ones connected to. */
export function guardedLookup(allowPrivate: boolean): LookupFunction {
  return (hostname, options, done) => {
    dns.lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const [first] = found;
      if (!first || !found.every(({ address }) => isAllowedAddress(address, allowPrivate))) {
        return done(new RefusedDestination(), []);
      }
      return options.all ? done(null, found) : done(null, first.address, first.family);
    });
  };
}
