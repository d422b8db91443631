import { makeSecret } from '../local/secret.ts';
import type { Deployment } from './deployment.ts';
import { runWrangler } from './wrangler.ts';

/**
 * Makes the daily's secret unless the Worker has one, and stores `given` beside it. BOT_SECRET is of
 * use only to an owner who knows it, so it is taken from the environment and never made.
 */
export function storeSecrets({ args }: Deployment, given: Record<string, string>): string[] {
  const list = ['secret', 'list', '--format', 'json', ...args.everyCommand];
  const output = runWrangler('The site’s secrets could not be listed', list, { capture: true });
  // Wrangler may put a notice, about a proxy for one, before the list.
  const stored = JSON.parse(output.slice(output.search(/^\[/m))) as { name: string }[];

  const missing = Object.entries({
    DAILY_SECRET: makeSecret(),
    BOT_SECRET: process.env.BOT_SECRET?.trim(),
  }).filter(([name, value]) => value && !stored.some((secret) => secret.name === name));
  const secrets = { ...Object.fromEntries(missing), ...given };
  const names = Object.keys(secrets);
  if (names.length > 0) {
    runWrangler(
      'The site’s secrets could not be stored',
      ['secret', 'bulk', ...args.everyCommand],
      {
        input: JSON.stringify(secrets),
        capture: true,
      },
    );
  }
  return names;
}
