import { isApiError, MarbledClient, type SignedInPlayer } from 'marbled/client';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fetchAndSetClock, sleep } from './network.js';
import { dropSubscription } from './push.js';
import { keep, recall } from './storage.js';

const visitor = new MarbledClient({
  baseUrl: new URL('.', location.href).href,
  fetch: fetchAndSetClock,
  sleep,
});
const listeners = new Set<(player: SignedInPlayer | null) => void>();
let player = recall<SignedInPlayer>('player');

// Another tab may sign in or out.
addEventListener('storage', () => {
  const stored = recall<SignedInPlayer>('player');
  if (stored?.token !== player?.token) announce(stored);
});

/** The client for whoever is signed in now, or for nobody. */
export function api(): MarbledClient {
  return visitor.withToken(player?.token ?? null);
}

/** Registers a guest at the first act that needs a player, so that nobody has to sign up to look. */
export async function asPlayer(name = ''): Promise<MarbledClient> {
  if (!player) setPlayer(await visitor.registerPlayer({ name: name.trim() || 'Guest' }));
  return api();
}

export function currentPlayer(): SignedInPlayer | null {
  return player;
}

export function setPlayer(next: SignedInPlayer | null): void {
  if (player && player.id !== next?.id) void dropSubscription();
  keep('player', next);
  announce(next);
}

/** Ends this browser's token, and with it its pushes. The player is still to be replaced. */
export async function endSession(): Promise<void> {
  const own = (await api().myTokens().all()).find(({ current }) => current);
  if (own) await api().revokeToken(own.id);
}

/** Takes up a name that was changed on another device, and drops a token that was revoked there. */
export async function refreshPlayer(): Promise<void> {
  const asked = player;
  if (!asked) return;
  try {
    const { name } = await api().me();
    if (player === asked) setPlayer({ ...asked, name });
  } catch (error) {
    if (player === asked && isApiError(error, 'UNAUTHENTICATED')) setPlayer(null);
  }
}

export function usePlayer(): SignedInPlayer | null {
  const [current, setCurrent] = useState(player);
  useLayoutEffect(() => {
    listeners.add(setCurrent);
    return () => void listeners.delete(setCurrent);
  }, []);
  return current;
}

function announce(next: SignedInPlayer | null): void {
  player = next;
  for (const listener of listeners) listener(next);
}
