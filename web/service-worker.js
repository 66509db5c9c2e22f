// Opens the client with no network, and shows pushed notices. The build puts FILES, WORDS and BUILD before this.
/* global FILES, WORDS, BUILD */

// A change of language changes this worker's address, so the browser installs it anew.
const LANGUAGE = new URLSearchParams(self.location.search).get('language');
const NEEDED = [...new Set([...FILES, ...(WORDS[LANGUAGE] ?? WORDS.en)])];

const CACHE_PREFIX = `marbled ${self.registration.scope} `;
const CACHE = `${CACHE_PREFIX}${BUILD} ${LANGUAGE}`;
const PATIENCE_MS = 3000;
const KEPT = new Set(NEEDED.map((file) => new URL(file, self.location).href));

self.addEventListener('install', (event) => {
  const requests = ['./', ...NEEDED].map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));

// No answer of the API is ever kept, so nothing of a game on the service is shown out of date.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === 'navigate' && address === self.registration.scope)
    event.respondWith(newestPage(request));
  else if (KEPT.has(address)) event.respondWith(kept(address).then((it) => it ?? fetch(request)));
});

function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

async function newestPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => null);
  return answer && answer.status < 500 ? answer : ((await kept('./')) ?? fresh);
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX) && it !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener('push', (event) => {
  const { gameId, text } = event.data.json();
  event.waitUntil(
    self.registration.showNotification('Marbled', {
      // The service has written it in the player's `locale`.
      body: text,
      dir: 'auto',
      icon: 'icon-192.png',
      // Later news of a game takes the place of the earlier.
      tag: gameId,
      renotify: true,
      data: { gameId },
    }),
  );
});

self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(show(`${self.registration.scope}#/games/${notification.data.gameId}`));
});

async function show(url) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find((it) => it.url === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}
