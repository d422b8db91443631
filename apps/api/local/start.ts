// What `npm start` runs, once the web app and the Worker are built.
import { packagePath } from './bundle.ts';
import { startServer } from './server.ts';
import { findWebApp } from './site.ts';

const { PORT, LONGRUN_DATA, DAILY_SECRET, LONGRUN_RATE_LIMIT } = process.env;
const DISCORD_SETTINGS = ['DISCORD_PUBLIC_KEY', 'DISCORD_TOKEN', 'DISCORD_API_URL'];
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function readPort(): number | undefined {
  if (!PORT) return undefined;
  if (/^\s*\d{1,5}\s*$/.test(PORT) && Number(PORT) <= 65535) return Number(PORT);
  throw new Error(`PORT is “${PORT}”: set it to a number from 1 to 65535, or leave it unset.`);
}

try {
  const server = await startServer({
    port: readPort(),
    data: LONGRUN_DATA || packagePath('../../.data'),
    site: findWebApp(),
    dailySecret: DAILY_SECRET?.trim() ? DAILY_SECRET : undefined,
    discord: Object.fromEntries(
      DISCORD_SETTINGS.flatMap((name) => {
        const value = process.env[name]?.trim();
        return value ? [[name, value]] : [];
      }),
    ),
    rateLimits: LONGRUN_RATE_LIMIT !== 'off',
  });
  let closing: Promise<void> | undefined;
  for (const signal of SIGNALS) {
    // Miniflare's own handlers would exit at once, with a failure code.
    process.removeAllListeners(signal);
    process.on(signal, () => (closing ??= server.close().then(() => process.exit(0))));
  }
  console.log(`Longrun is at ${server.url}\nIts API is at ${server.url}/docs\nCtrl+C stops it.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
