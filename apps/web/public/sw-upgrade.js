// Imported by the service worker, for browsers that have the one of release 0.1.0 installed.

// A page of 0.1.0 asks for the update in these words.
self.addEventListener('message', (event) => {
  if (event.data === 'take over') event.waitUntil(self.skipWaiting());
});

self.addEventListener('activate', (event) => event.waitUntil(deleteOldCaches()));

async function deleteOldCaches() {
  const old = (await self.caches.keys()).filter((name) => name.startsWith('longrun-'));
  await Promise.all(old.map((name) => self.caches.delete(name)));
}
