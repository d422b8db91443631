// Imported by the service worker, which stores every other file. Of the translations it keeps only
// the player's. The build sets `self.TRANSLATIONS` to the address of each, by language.
/* global self, caches */

const TRANSLATION_CACHE = 'translations';

/** Each stored file, with the language that its name begins with. */
async function listTranslations() {
  if (!(await caches.has(TRANSLATION_CACHE))) return [];
  const cache = await caches.open(TRANSLATION_CACHE);
  return (await cache.keys()).map(({ url }) => ({
    address: new URL(url).pathname,
    language: /\/assets\/([a-z]+)-/.exec(url)[1],
  }));
}

async function dropTranslations(isUnwanted) {
  for (const { address } of (await listTranslations()).filter(isUnwanted))
    await (await caches.open(TRANSLATION_CACHE)).delete(address);
}

async function storeTranslation(language) {
  const address = self.TRANSLATIONS[language];
  if (!address || (await caches.match(address))) return;
  await (await caches.open(TRANSLATION_CACHE)).add(address);
}

async function keepOnly(chosen) {
  await storeTranslation(chosen);
  await dropTranslations(({ language }) => language !== chosen);
}

async function renewTranslations() {
  for (const { language } of await listTranslations()) await storeTranslation(language);
}

self.addEventListener('message', (event) => {
  if (event.data?.language) event.waitUntil(keepOnly(event.data.language));
});

// An update is not ready before its translation is, since its first start may be offline.
self.addEventListener('install', (event) => event.waitUntil(renewTranslations()));

self.addEventListener('activate', (event) =>
  event.waitUntil(
    dropTranslations(({ address, language }) => address !== self.TRANSLATIONS[language]),
  ),
);

self.addEventListener('fetch', (event) => {
  const { pathname } = new URL(event.request.url);
  if (Object.values(self.TRANSLATIONS).includes(pathname))
    event.respondWith(caches.match(pathname).then((stored) => stored ?? fetch(event.request)));
});
