// What the oldest supported browsers lack, by MDN's compatibility data.
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { OLDEST_BROWSERS } from '../tools/oldest-browsers.ts';
import { DIST } from './site.ts';

type Feature = [owner: string, member?: string];

const { ios, ...others } = OLDEST_BROWSERS;
const OLDEST = Object.entries({ ...others, safari_ios: ios });

function isTooNew({ __compat }: Identifier): boolean {
  return OLDEST.some(([browser, oldest]) => {
    const spans = [__compat!.support[browser] ?? []].flat();
    const since = spans.map(({ version_added }) => Number(String(version_added).replace('≤', '')));
    return !since.some((version) => version <= Number(oldest));
  });
}

function listNewFeatures(): Feature[] {
  const { api, javascript }: CompatData = createRequire(import.meta.url)(
    '@mdn/browser-compat-data',
  );
  const owners = Object.entries({ ...api, ...javascript.builtins, ...javascript.builtins.Intl });
  return owners.flatMap(([owner, members]): Feature[] => {
    if (!members.__compat) return [];
    if (isTooNew(members)) return [[owner]];
    return Object.entries(members)
      .filter(([, member]) => member.__compat && isTooNew(member))
      .map(([name]) => [owner, name]);
  });
}

/** Runs in a page or a worker. */
function forget(features: Feature[]): void {
  const unnamed = { TypedArray: Object.getPrototypeOf(Int8Array), Window: globalThis };
  const owners = features.map(([name]) => unnamed[name] ?? globalThis[name] ?? Intl[name]);
  for (const [index, [name, member]] of features.entries()) {
    const owner = owners[index];
    const holders = member ? [owner, owner?.prototype] : [globalThis, Intl];
    // A static member may share its name with an older one of the prototype, as `Response.json` does.
    if (member?.endsWith('_static')) holders.pop();
    const key = member?.replace(/_static$/, '') ?? name;
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, key);
  }
}

/** Takes them from every page that opens from now on, and from the solver's workers. */
export async function forgetNewFeatures(context: BrowserContext): Promise<void> {
  const script = `(${forget})(${JSON.stringify(listNewFeatures())});`;
  await context.addInitScript(script);
  await context.route('**/assets/worker-*.js', (route) => {
    const worker = readFileSync(join(DIST, new URL(route.request().url()).pathname), 'utf8');
    return route.fulfill({ contentType: 'text/javascript', body: script + worker });
  });
}
