// Wrangler writes into the configuration that it is given, so it gets copies of the owner's.
import type { Unstable_RawConfig as Config } from 'wrangler';
import { completeRateLimits } from '../local/rate-limits.ts';
import { packagePath } from '../local/bundle.ts';

export interface Target {
  /** Wrangler's `--env`. */
  readonly env?: string | undefined;
  /** Wrangler's `--name`. */
  readonly name?: string | undefined;
}

export interface Configs {
  readonly main: Config;
  readonly solver: Config;
}

type Section = NonNullable<Config['env']>[string];

const SOLVER = 'SOLVER';

function findSolverName({ services }: Section): string | undefined {
  return services?.find(({ binding }) => binding === SOLVER)?.service;
}

/** Adds the bindings that a configuration written for 0.1.0 lacks. */
function completeBindings(section: Section, solverName: string): Section {
  const others = section.services?.filter(({ binding }) => binding !== SOLVER) ?? [];
  return {
    ...section,
    services: [...others, { binding: SOLVER, service: solverName }],
    ratelimits: completeRateLimits(section.ratelimits ?? []),
  };
}

/** Wrangler's environments inherit no bindings. Here they do, except for the database. */
function makeEnvironment(own: Config, env: string): Section {
  const { durable_objects, ratelimits, vars, d1_databases } = own;
  const inherited = { durable_objects, ratelimits, vars } as Section;
  // Without any sections, Wrangler has always given such a Worker the top level's database.
  if (!own.env) return { ...inherited, d1_databases } as Section;
  const section = own.env[env];
  if (!section) {
    const known = Object.keys(own.env).join(', ') || 'none';
    throw new Error(`The configuration has no environment “${env}”. It has: ${known}.`);
  }
  const database = { binding: 'DB', database_name: `${own.name}-${env}` };
  return { ...inherited, d1_databases: [database], ...section };
}

/** Each site gets a solver of its own, so that deploying one never changes another. */
export function makeConfigs(own: Config, ownSolver: Config, { env, name }: Target): Configs {
  const section = env ? makeEnvironment(own, env) : own;
  const mainName = name ?? section.name ?? `${own.name}-${env}`;
  const chosenSolver = name ? undefined : findSolverName(section);
  // An owner who has renamed the site alone has not chosen to share the default solver.
  const isDefault = chosenSolver === undefined || (!env && chosenSolver === ownSolver.name);
  const solverName = isDefault ? `${mainName}-solver` : chosenSolver;

  const main = completeBindings({ ...section, name: mainName }, solverName);
  const { account_id, compliance_region } = { ...own, ...section };
  const solverSection = { name: solverName, account_id, compliance_region } as Section;
  const solver = { ...ownSolver, main: packagePath('dist/solver.js') };
  if (!env) return { main, solver: { ...solver, ...solverSection } };
  return {
    main: { ...own, env: { [env]: main } },
    solver: { ...solver, env: { [env]: solverSection } },
  };
}
