import { afterEach, beforeAll, expect } from 'vitest';
import { startSite, type Site } from './site.ts';

/** It ends with the process. */
let shared: Promise<Site> | undefined;

/** A site that is emptied for each file. A test fails if any of its pages threw. */
export function useSite(): Site {
  const site = {} as Site;
  beforeAll(async () => {
    Object.assign(site, await (shared ??= startSite()));
    await site.server.reset();
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    expect(site.errors.splice(0)).toEqual([]);
  });
  return site;
}
