// Winnable deals that the player has not had. The solver finds each kind's next one ahead of time,
// and it is stored for the next visit. Until then the build's starters serve, each of them once.
import { randomDeal, type VariantId } from '@longrun/engine';
import { say } from '@longrun/words/casual';
import * as v from 'valibot';
import { STARTERS } from 'virtual:starters';
import type { Settings } from '../settings/settings.ts';
import { warn } from '../shell/warnings.ts';
import { askSolver } from '../solver/ask.ts';
import { readStored, writeStored } from '../storage/local.ts';

type DealKind = Settings['deals'];

/** Nine digits can be read out over the phone. */
const HIGHEST_DEAL = 999_000_000;
const KEY = 'deals';

const DealSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const SupplySchema = v.object({
  /** By variant and kind. */
  ready: v.record(v.string(), DealSchema),
  usedStarters: v.array(DealSchema),
});

type Supply = v.InferOutput<typeof SupplySchema>;

/** Serves where storage is blocked. */
let unsaved: Supply = { ready: {}, usedStarters: [] };
/** Where storage is full, it still lists deals that have been taken. */
const taken = new Set<number>();
const preparing = new Set<string>();

function readSupply(): Supply {
  return readStored(KEY, (data) => v.parse(SupplySchema, data)) ?? unsaved;
}

function changeSupply(change: Partial<Supply>): void {
  unsaved = { ...readSupply(), ...change };
  writeStored(KEY, unsaved);
}

function findReady(key: string): number | undefined {
  const deal = readSupply().ready[key];
  return deal === undefined || taken.has(deal) ? undefined : deal;
}

function findWinnable(variant: VariantId, kind: Exclude<DealKind, 'any'>): Promise<number> {
  const difficulty = kind === 'winnable' ? undefined : kind;
  return askSolver('winnableDeal', variant, { from: randomDeal(HIGHEST_DEAL), difficulty });
}

/** Whether the app chose this deal on this visit, as against the player or a link. */
export function wasTaken(deal: number | undefined): boolean {
  return deal !== undefined && taken.has(deal);
}

/** Marks a deal of the build's as used, unless it has been already. */
export function claimStarter(deal: number): boolean {
  const { usedStarters } = readSupply();
  if (taken.has(deal) || usedStarters.includes(deal)) return false;
  taken.add(deal);
  changeSupply({ usedStarters: [...usedStarters, deal] });
  return true;
}

/** Has the solver find the next such deal now, so that dealing need not wait for it. */
export function prepareDeal(variant: VariantId, kind: DealKind): void {
  const key = `${variant} ${kind}`;
  if (kind === 'any' || preparing.has(key) || findReady(key)) return;
  preparing.add(key);
  void findWinnable(variant, kind)
    .then((deal) => changeSupply({ ready: { ...readSupply().ready, [key]: deal } }))
    .catch(() => undefined)
    .then(() => preparing.delete(key));
}

function takeReady(key: string): number | undefined {
  const deal = findReady(key);
  if (deal === undefined) return undefined;
  taken.add(deal);
  const others = Object.entries(readSupply().ready).filter(([other]) => other !== key);
  changeSupply({ ready: Object.fromEntries(others) });
  return deal;
}

function takeStarter(variant: VariantId, kind: Exclude<DealKind, 'any'>): number | undefined {
  const all =
    kind === 'winnable' ? Object.values(STARTERS[variant]).flat() : STARTERS[variant][kind];
  const start = randomDeal(all.length);
  return [...all.slice(start), ...all.slice(0, start)].find(claimStarter);
}

export async function takeDeal(variant: VariantId, kind: DealKind): Promise<number> {
  if (kind === 'any') return randomDeal(HIGHEST_DEAL);
  const deal = takeReady(`${variant} ${kind}`) ?? takeStarter(variant, kind);
  if (deal !== undefined) return deal;
  try {
    return await findWinnable(variant, kind);
  } catch {
    warn(say('deal-not-proved'));
    return randomDeal(HIGHEST_DEAL);
  }
}
