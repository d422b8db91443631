import { resolve } from 'node:path';
import type { JoinOptions } from '@longrun/api/local';
import { TOKEN_PAGE } from './discord/client.ts';
import { SetupError } from './setup-error.ts';

/** A Longrun server elsewhere, and the secret by which it knows the bot. */
export interface RemoteServer {
  readonly url: string;
  readonly secret: string;
}

export interface Settings {
  readonly token: string;
  /** Discord's REST base, without the version. Undefined for Discord's own. */
  readonly apiUrl: string | undefined;
  readonly dataFolder: string;
  /** Undefined to play through the local server of the data folder. */
  readonly server: RemoteServer | undefined;
  /** The origin of the web app that the bot's links open. */
  readonly site: string;
  /** What `npm start` reads too, for when the bot serves the data folder. */
  readonly local?: Pick<JoinOptions, 'botSecret' | 'dailySecret' | 'rateLimits'>;
}

const LOCAL_SITE = 'http://127.0.0.1:8787';
const FITS_A_HEADER = /^[!-~]+$/;

/** Pasting brings spaces, and `set` on Windows and Docker's env files keep quotes. */
function stripQuotes(text = ''): string {
  return text
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
}

function readToken(text: string | undefined): string {
  const token = stripQuotes(text).replace(/^Bot\s+/i, '');
  if (FITS_A_HEADER.test(token)) return token;
  const fault = token === '' ? 'is not set' : 'holds characters that no token has';
  throw new SetupError(
    `DISCORD_TOKEN ${fault}: set it to the token from ${TOKEN_PAGE} and start again.`,
  );
}

function readAddress(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const url = stripQuotes(env[name]);
  if (url === '') return undefined;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new SetupError(`${name} is not an http or https address: correct it, or leave it unset.`);
}

function readServer(env: NodeJS.ProcessEnv): RemoteServer | undefined {
  const url = readAddress(env, 'LONGRUN_URL');
  if (url === undefined) return undefined;
  const secret = stripQuotes(env.BOT_SECRET);
  if (FITS_A_HEADER.test(secret)) return { url: new URL(url).origin, secret };
  throw new SetupError(
    secret === ''
      ? 'BOT_SECRET is not set: give it the same value here as on the server at LONGRUN_URL.'
      : 'BOT_SECRET holds spaces or characters beyond ASCII: choose another, here and on the server.',
  );
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  return {
    token: readToken(env.DISCORD_TOKEN),
    apiUrl: readAddress(env, 'DISCORD_API_URL')?.replace(/(\/v10)?\/*$/, ''),
    dataFolder: resolve(env.LONGRUN_DATA || '.data'),
    server: readServer(env),
    site: new URL(
      readAddress(env, 'LONGRUN_WEB_URL') ?? readAddress(env, 'LONGRUN_URL') ?? LOCAL_SITE,
    ).origin,
    local: {
      botSecret: env.BOT_SECRET?.trim() || undefined,
      dailySecret: env.DAILY_SECRET?.trim() ? env.DAILY_SECRET : undefined,
      rateLimits: env.LONGRUN_RATE_LIMIT !== 'off',
    },
  };
}
