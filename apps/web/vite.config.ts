import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { browserNotices } from './tools/browser-notices-plugin.ts';
import { OLDEST_BROWSERS } from './tools/oldest-browsers.ts';
import { starters } from './tools/starters-plugin.ts';
import { TRANSLATION_FILES, translations } from './tools/translations-plugin.ts';

// It answers only for the built files, so the API and its docs always come from the server.
const serviceWorker = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['sw-upgrade.js', 'sw-translations.js', TRANSLATION_FILES],
    // Every screen is `/` with a query.
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    importScripts: ['sw-upgrade.js', 'sw-translations.js'],
  },
});

export default defineConfig({
  plugins: [
    vue({ features: { optionsAPI: false } }),
    starters(),
    translations(),
    browserNotices(),
    serviceWorker,
  ],
  worker: { format: 'es' },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
    // The names of every later script would add over a kilobyte to the first.
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // Lets Chromium compile the first script while it downloads, not call by call on the main thread.
        postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
        // The first script lists the styles of every screen, so their names are kept short.
        assetFileNames: ({ names }) =>
          names[0]?.endsWith('.css') ? 'assets/[hash].css' : 'assets/[name]-[hash][extname]',
      },
      checks: { bundlerTimings: false },
    },
  },
  // `vite` alone serves the app with hot reload, and takes dailies from a running `npm start`.
  server: { proxy: { '/v1': 'http://127.0.0.1:8787' } },
});
