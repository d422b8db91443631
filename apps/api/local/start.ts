// What `npm start` runs, once the web app and the Worker are built.
import { networkInterfaces } from 'node:os';
import { packagePath } from './bundle.ts';
import { formatOrigin, listHomeAddresses, parseHost } from './home-address.ts';
import { STOP_SIGNALS } from './runtime.ts';
import { startHomeServer, startServer } from './server.ts';
import { findWebApp } from './site.ts';
import { formatWelcome } from './welcome.ts';

const { HOST, PORT, LONGRUN_DATA, DAILY_SECRET, BOT_SECRET, LONGRUN_RATE_LIMIT } = process.env;
const DISCORD_SETTINGS = ['DISCORD_PUBLIC_KEY', 'DISCORD_TOKEN', 'DISCORD_API_URL'];

function readPort(): number | undefined {
  if (!PORT) return undefined;
  if (/^\s*\d{1,5}\s*$/.test(PORT) && Number(PORT) <= 65535) return Number(PORT);
  throw new Error(`PORT is “${PORT}”: set it to a number from 1 to 65535, or leave it unset.`);
}

function readDiscordSettings(): Record<string, string> {
  const settings = DISCORD_SETTINGS.map((name) => [name, process.env[name]?.trim() ?? ''] as const);
  return Object.fromEntries(settings.filter(([, value]) => value !== ''));
}

function listHomeUrls(host: string, url: string): string[] {
  const port = Number(new URL(url).port || 80);
  return listHomeAddresses(host, networkInterfaces()).map((address) => formatOrigin(address, port));
}

try {
  const host = parseHost(HOST);
  const options = {
    port: readPort(),
    data: LONGRUN_DATA || packagePath('../../.data'),
    site: findWebApp(),
    dailySecret: DAILY_SECRET?.trim() ? DAILY_SECRET : undefined,
    botSecret: BOT_SECRET?.trim() || undefined,
    discord: readDiscordSettings(),
    rateLimits: LONGRUN_RATE_LIMIT !== 'off',
  };
  const server = await (host ? startHomeServer(host, options) : startServer(options));
  let closing: Promise<void> | undefined;
  const stop = (): void => void (closing ??= server.close().then(() => process.exit(0)));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // The script behind `npm start` holds a channel to this process, which closes if it is killed.
  process.on('disconnect', stop);
  if (process.connected === false) stop();
  console.log(formatWelcome(server.url, host ? listHomeUrls(host, server.url) : undefined));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
