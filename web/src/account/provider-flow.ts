/** Signing in through the service's OpenID provider: the way there, and the way back. */
import { isApiError, type Problem } from 'marbled/client';
import { PlainError } from '../shell/failures.js';
import { language } from '../shell/language.js';
import { api, currentPlayer, endSession } from '../shell/session.js';
import { keep, recall } from '../shell/storage.js';
import { say } from '../words/say.js';
import { deviceName } from './devices.js';
import { switchTo } from './guests.js';

const TRIP = 'providerTrip';
/** The service may wait for the provider three times. */
const TIMEOUT_MS = 25_000;

/** What the browser keeps while it is at the provider. */
interface Trip {
  /** The state, nonce and verifier, which only the service reads. */
  readonly flow: object;
  readonly then: string;
  /** Whom to link to the provider's account. */
  readonly playerId: string | null;
  /** A guest's account may turn out to have a player already, who then signs in. */
  readonly isGuest: boolean;
}

let arrival: Promise<string> | null = null;
let arrivalQuery = '';

export async function leaveForProvider(then: string, isGuest: boolean): Promise<void> {
  const redirectUri = new URL('.', location.href).href;
  const { url, flow } = await post<{ url: string; flow: object }>('begin', { redirectUri });
  keep(TRIP, { flow, then, playerId: currentPlayer()?.id ?? null, isGuest } satisfies Trip);
  location.assign(url);
}

/** Call it as the page loads. It takes the provider's code out of the address and the history. */
export function noteArrival(): void {
  const query = new URLSearchParams(location.search);
  if (!query.has('state') || !(query.has('code') || query.has('error'))) return;
  arrivalQuery = location.search;
  history.replaceState(null, '', `${location.pathname}#/signing-in`);
}

/** Signs in with the code that the page came with, which works once, and gives where to go on to. */
export function arrive(): Promise<string> {
  return (arrival ??= finishTrip());
}

async function finishTrip(): Promise<string> {
  const trip = recall<Trip>(TRIP);
  keep(TRIP, undefined);
  if (!trip) throw new PlainError(say('account.provider.lost'));
  const found = await post<{ idToken: string; name: string | null }>('finish', {
    ...trip.flow,
    query: arrivalQuery,
  });
  const input = { ...found, locale: language.value, label: deviceName(), evenIfBanned: true };
  if (trip.playerId === currentPlayer()?.id) {
    try {
      const { token } = await api().signIn(input);
      // This browser keeps the token that it had, and with it its pushes.
      await endSession(api().withToken(token)).catch(() => undefined);
      return trip.then;
    } catch (error) {
      if (!trip.isGuest || !isApiError(error, 'LOGIN_TAKEN')) throw error;
    }
  }
  await switchTo(await api().withToken(null).signIn(input));
  return trip.then;
}

async function post<Answer>(step: 'begin' | 'finish', body: object): Promise<Answer> {
  const response = await fetch(`browser/oidc/${step}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'accept-language': language.value },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer as Answer;
  throw new PlainError((answer as Partial<Problem> | null)?.detail ?? say('shell.noAnswer'));
}
