// The flags of `wrangler deploy`: getting them back from npm, and handing each to the right commands.
import { experimental_getWranglerCommands } from 'wrangler';

export interface Flag {
  /** As Wrangler defines it: `env` for `-e`. */
  readonly name: string;
  readonly values: readonly string[];
  /** As it was typed. */
  readonly words: readonly string[];
}

interface Definition {
  readonly type?: string;
  readonly alias?: string | readonly string[];
}

/** They choose the account and the environment, so every command needs them. */
const FOR_EVERY_COMMAND = ['env', 'env-file', 'profile'];

/** The others, such as routes and variables, describe the main Worker alone. */
const FOR_THE_SOLVER = [
  ...FOR_EVERY_COMMAND,
  ...['tag', 'message', 'bundle', 'no-bundle', 'minify', 'upload-source-maps', 'keep-vars'],
  ...['compatibility-date', 'compatibility-flags', 'latest', 'strict', 'logpush'],
];

const { registry, globalFlags } = experimental_getWranglerCommands();
const deployCommand = registry.subtree.get('deploy')?.definition as { args: object };
const DEFINITIONS = Object.entries<Definition>({
  ...globalFlags,
  ...deployCommand.args,
  help: { type: 'boolean', alias: 'h' },
}).flatMap(([name, { type, alias = [] }]) =>
  [name, alias].flat().map((spelling) => ({ name, spelling, isSwitch: type === 'boolean' })),
);

/** `--dry-run`, `--dryRun` and `--dryrun` are one flag. */
function simplify(spelling: string): string {
  return spelling.replace(/[-_]/g, '').toLowerCase();
}

function findDefinition(spelling: string): (typeof DEFINITIONS)[number] | undefined {
  return DEFINITIONS.find((definition) => simplify(definition.spelling) === simplify(spelling));
}

/**
 * npm keeps for itself the flags that come before `--`, and PowerShell drops a bare `--`. What is left
 * of `--env=x` is `npm_config_env=x`; of `--env x`, it is `npm_config_env=true` and the argument `x`.
 */
export function restoreNpmFlags(args: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const complete: string[] = [];
  const withoutValue: string[] = [];
  for (const [variable, text = ''] of Object.entries(env)) {
    const setting = /^npm_config_(\w{2,})$/i.exec(variable)?.[1]?.toLowerCase() ?? '';
    // A slip of the finger in `--dry-run` must not deploy. npm reads `-c` as `--call`.
    const meant = setting.startsWith('dry') ? 'dry-run' : setting.replace(/^call$/, 'config');
    const definition = findDefinition(meant);
    if (!definition || (text === '' && !definition.isSwitch)) continue;
    const flag = `--${definition.name}`;
    for (const value of text.split('\n\n')) {
      if (definition.isSwitch) complete.push(`${flag}=${value === 'true'}`);
      else if (value === 'true') withoutValue.push(flag);
      else complete.push(`${flag}=${value}`);
    }
  }
  if (withoutValue.length === 0) return [...complete, ...args];
  if (withoutValue.length === 1 && /^[^-]/.test(args[0] ?? '')) {
    return [...complete, ...withoutValue, ...args];
  }
  throw new Error(
    `npm kept ${withoutValue.join(' and ')} for itself, so nothing was deployed. ` +
      `Put -- first ('--' in PowerShell), as in: npm run deploy -- --env staging`,
  );
}

/** Refuses what Wrangler would refuse only once the solver had been deployed. */
export function parseFlags(args: readonly string[]): Flag[] {
  const flags: { name: string; values: string[]; words: string[] }[] = [];
  for (const word of args.filter((arg) => arg !== '--')) {
    const [, spelling, value] = /^--?([a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
    if (spelling === undefined) {
      const last = flags.at(-1);
      if (!last) throw new Error(`“${word}” follows no flag. Did you mean --env ${word}?`);
      last.values.push(word);
      last.words.push(word);
      continue;
    }
    const plain = findDefinition(spelling);
    const definition = plain ?? findDefinition(spelling.replace(/^no-/, ''));
    if (!definition) throw new Error(`Wrangler has no flag ${word}, so nothing was deployed.`);
    const given = plain ? value : 'false';
    flags.push({
      name: definition.name,
      values: given === undefined ? [] : [given],
      words: [word],
    });
  }
  const bare = flags.find(({ name, values }) => !findDefinition(name)?.isSwitch && !values.length);
  if (bare && bare.name !== 'metafile') throw new Error(`--${bare.name} needs a value.`);
  return flags;
}

export function findValue(flags: readonly Flag[], name: string): string | undefined {
  return flags.findLast((flag) => flag.name === name)?.values[0];
}

export function isOn(flags: readonly Flag[], name: string): boolean {
  return flags.some((flag) => flag.name === name && flag.values[0] !== 'false');
}

/** `--config` and `--name` reach each command through its generated configuration. */
export function divideFlags(
  flags: readonly Flag[],
): Record<'main' | 'solver' | 'everyCommand', string[]> {
  const pick = (isWanted: (name: string) => boolean): string[] =>
    flags.filter(({ name }) => isWanted(name)).flatMap(({ words }) => words);
  const dryRun = isOn(flags, 'dry-run') ? ['--dry-run'] : [];
  return {
    main: [...pick((name) => !['config', 'name', 'dry-run'].includes(name)), ...dryRun],
    solver: [...pick((name) => FOR_THE_SOLVER.includes(name)), ...dryRun],
    everyCommand: pick((name) => FOR_EVERY_COMMAND.includes(name)),
  };
}
