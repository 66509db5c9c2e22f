import { isApiError, MarbledClient, type SignedInPlayer } from 'marbled/client';
import { say } from '../words/say.js';
import { chosenLanguage, language } from './language.js';
import { fetchAndSetClock, sleep } from './network.js';
import { dropSubscription } from './push.js';
import { go } from './routes.js';
import { Shared, stored, useShared } from './shared.js';
import { readSpareKeys, saveSpareKeys } from './spare-keys.js';
import { keep, recall } from './storage.js';

export type Identity = Pick<SignedInPlayer, 'id' | 'name' | 'token'>;

const LONGEST_NAME = 64;

const visitor = new MarbledClient({
  baseUrl: new URL('.', location.href).href,
  fetch: fetchAndCheckToken,
  sleep,
  // Someone is looking at the screen, and must be told of a failure or a long wait at once.
  retries: 3,
  maxRetryAfterMs: 1000,
});
const player = new Shared(recall<Identity>('player'));

/** What a visitor has typed as their name, on whichever page. */
export const typedName = new Shared('');
/** A guest is nothing but a token, so one that gives way to another player is put aside, not dropped. */
export const guestsAside = stored<readonly Identity[]>('guests', []);
/** Whether this browser's token was ended from elsewhere. */
export const wasSignedOut = stored('signedOut', false);

/** Whether a language was chosen here that the player's `locale` has yet to become. */
const isLocaleOwed = stored('localeOwed', false);

chosenLanguage.listen(() => {
  isLocaleOwed.set(true);
  void checkPlayer();
});

// Another tab may sign in or out.
addEventListener('storage', () => {
  const [kept, guests] = [recall<Identity>('player'), recall<Identity[]>('guests')];
  if (kept?.token !== player.value?.token) player.set(kept);
  guestsAside.value = guests ?? [];
});

const restored = restore();

/** The client for whoever is signed in now, or for nobody. */
export function api(): MarbledClient {
  return visitor.withToken(player.value?.token ?? null).withLanguage(language.value);
}

/** Registers a guest at the first act that needs a player, so that nobody has to sign up to look. */
export async function asPlayer(invite?: string): Promise<MarbledClient> {
  if (!player.value) await restored;
  if (!player.value) {
    const name = typedName.value.trim() || say('shell.guest');
    setPlayer(await api().registerPlayer({ name, locale: language.value, invite }));
  }
  return api();
}

/** What to call the reader where no service does. */
export function ownName(): string {
  return (
    player.value?.name ?? (typedName.value.trim().slice(0, LONGEST_NAME) || say('shell.guest'))
  );
}

export function currentPlayer(): Identity | null {
  return player.value;
}

export function usePlayer(): Identity | null {
  return useShared(player);
}

export function setPlayer(next: Identity | null): void {
  if (player.value && player.value.id !== next?.id) void dropSubscription();

  keep('player', next);
  wasSignedOut.set(false);
  player.set(next);

  saveSpareKeys({
    player: next?.token ?? null,
    guests: guestsAside.value.map(({ token }) => token),
  });
}

/** Ends this browser's token, and with it its pushes. The player is still to be replaced. */
export async function endSession(client = api()): Promise<void> {
  const own = (await client.myTokens().all()).find(({ current }) => current);
  if (own) await client.revokeToken(own.id);
}

/** Brings back the players that the browser has erased, or else checks the one that it has. */
async function restore(): Promise<void> {
  if (player.value) return checkPlayer();
  const spare = await readSpareKeys();
  if (!spare) return;
  const [own, ...guests] = await Promise.all([spare.player, ...spare.guests].map(ownerOf));
  if (guestsAside.value.length === 0) guestsAside.set(guests.filter((it) => it !== null));
  if (own && !player.value) setPlayer(own);
}

async function ownerOf(token: string | null): Promise<Identity | null> {
  const me =
    token &&
    (await visitor
      .withToken(token)
      .me()
      .catch(() => null));
  return token && me ? { id: me.id, name: me.name, token } : null;
}

/** Takes up a name that was changed on another device, drops a token that was revoked there, and saves the language. */
export async function checkPlayer(): Promise<void> {
  const asked = player.value;
  if (!asked) return;
  try {
    const { name, locale } = await api().me();
    if (player.value !== asked) return;
    setPlayer({ ...asked, name });
    if (locale === null || isLocaleOwed.value) await saveLocale();
  } catch (error) {
    // The account page has all that a banned player can still do.
    if (isApiError(error, 'BANNED')) go('#/account');
    if (player.value !== asked || !isApiError(error, 'UNAUTHENTICATED')) return;
    setPlayer(null);
    wasSignedOut.set(true);
  }
}

/** Mail and pushes are written in it. If this fails, the next visit tries again. */
async function saveLocale(): Promise<void> {
  const locale = language.value;
  await api().renameMe({ locale });
  // Another may have been chosen meanwhile, and its request have come first.
  if (locale === language.value) isLocaleOwed.set(false);
  else await saveLocale();
}

async function fetchAndCheckToken(request: Request): Promise<Response> {
  const response = await fetchAndSetClock(request);
  const isTheCheck = /^(GET|PATCH)$/.test(request.method) && request.url.endsWith('/v1/me');
  if ([401, 403].includes(response.status) && !isTheCheck) void checkPlayer();
  return response;
}
