import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as engine from '@longrun/engine';
import type * as solver from '../src/index.ts';

export interface Build {
  readonly engine: typeof engine;
  readonly solver: typeof solver;
}

const folder = process.env.EARLIER_BUILD;
const load = (name: string): Promise<never> =>
  import(pathToFileURL(join(folder!, 'packages', name, 'dist/index.js')).href) as Promise<never>;

/** The built checkout of an earlier release that EARLIER_BUILD names, if it names one. */
export const earlier: Build | null = folder
  ? { engine: await load('engine'), solver: await load('solver') }
  : null;
