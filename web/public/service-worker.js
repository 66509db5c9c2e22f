// Shows pushed notices, and opens their games. It caches nothing, so no page is ever out of date.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { gameId, text } = event.data.json();
  event.waitUntil(
    self.registration.showNotification('Marbled', {
      body: text,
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
