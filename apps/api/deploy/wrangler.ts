import { spawnSync } from 'node:child_process';
import { packagePath } from '../local/bundle.ts';

const QUIET = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_SEND_METRICS: 'false',
};

export interface WranglerOptions {
  /** Its standard input, which unlike its arguments no other process can read. */
  readonly input?: string;
  /** True to get its output in place of showing it. Its errors are always shown. */
  readonly capture?: boolean;
  readonly env?: Readonly<Record<string, string>>;
}

export interface WranglerResult {
  readonly succeeded: boolean;
  readonly output: string;
}

export function tryWrangler(
  args: readonly string[],
  options: WranglerOptions = {},
): WranglerResult {
  const { input, capture = false, env } = options;
  const program = packagePath('node_modules/wrangler/bin/wrangler.js');
  const { status, stdout } = spawnSync(process.execPath, [program, ...args], {
    cwd: packagePath(''),
    // Any other level of logging would add to the captured output, or leave it empty.
    env: { ...QUIET, ...process.env, ...(capture && { WRANGLER_LOG: 'log' }), ...env },
    stdio: [input === undefined ? 'inherit' : 'pipe', capture ? 'pipe' : 'inherit', 'inherit'],
    encoding: 'utf8',
    ...(input !== undefined && { input }),
  });
  return { succeeded: status === 0, output: stdout ?? '' };
}

/** `failure` is the start of a sentence, such as “The solver could not be deployed”. */
export function runWrangler(
  failure: string,
  args: readonly string[],
  options?: WranglerOptions,
): string {
  const { succeeded, output } = tryWrangler(args, options);
  if (succeeded) return output;
  throw new Error(`${failure}; Wrangler says why above. It is safe to run this command again.`);
}
