// Winnable deals that the player has not had. The solver finds each kind's next one ahead of time,
// and it is stored for the next visit. Until then the build's starters serve, each of them once.
import { toRulesChoice, randomDeal, rulesKey, type RulesChoice } from '@longrun/engine';
import { say } from '@longrun/words/casual';
import * as v from 'valibot';
import { FIRST_DEALS, STARTER_GAPS } from 'virtual:starters';
import type { Settings } from '../settings/settings.ts';
import { warn } from '../shell/warnings.ts';
import { askSolver } from '../solver/ask.ts';
import { readStored, writeStored } from '../storage/local.ts';

type DealKind = Settings['deals'];

/** Nine digits can be read out over the phone. */
const HIGHEST_DEAL = 999_000_000;
const KEY = 'deals';
/** House rules are without number, so only the latest keep a deal ready. */
const MOST_READY = 60;

const DealSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const SupplySchema = v.object({
  /** By rules and kind. */
  ready: v.record(v.string(), DealSchema),
  usedStarters: v.array(DealSchema),
});

type Supply = v.InferOutput<typeof SupplySchema>;

/** Serves where storage is blocked. */
let unsaved: Supply = { ready: {}, usedStarters: [] };
/** Where storage is full, it still lists deals that have been taken. */
const taken = new Set<number>();
/** Searches under way, and those that found nothing and are not worth repeating. */
const searches = new Map<string, Promise<number | null>>();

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

/** Scoring has no bearing on which deals can be won. */
function dropScoring({ variant, rules }: RulesChoice): RulesChoice {
  return toRulesChoice({ variant, rules: { ...rules, scoring: undefined } });
}

function nameSupply(choice: RulesChoice, kind: DealKind): string {
  return `${rulesKey(dropScoring(choice))} ${kind}`;
}

/** Finds a deal and keeps it ready. Null if the solver gave up. */
function search(choice: RulesChoice, kind: Exclude<DealKind, 'any'>): Promise<number | null> {
  const key = nameSupply(choice, kind);
  const options = {
    from: randomDeal(HIGHEST_DEAL),
    difficulty: kind === 'winnable' ? undefined : kind,
  };
  const searching =
    searches.get(key) ??
    askSolver('seekWinnableDeal', dropScoring(choice), options).then(
      (deal) => {
        if (deal === null) return null;
        const others = Object.entries(readSupply().ready).slice(-MOST_READY);
        changeSupply({ ready: { ...Object.fromEntries(others), [key]: deal } });
        searches.delete(key);
        return deal;
      },
      (error: unknown) => {
        searches.delete(key);
        throw error;
      },
    );
  searches.set(key, searching);
  return searching;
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
export function prepareDeal(choice: RulesChoice, kind: DealKind): void {
  if (kind !== 'any' && !findReady(nameSupply(choice, kind)))
    search(choice, kind).catch(() => undefined);
}

function takeReady(key: string): number | undefined {
  const deal = findReady(key);
  if (deal === undefined) return undefined;
  taken.add(deal);
  const others = Object.entries(readSupply().ready).filter(([other]) => other !== key);
  changeSupply({ ready: Object.fromEntries(others) });
  return deal;
}

function takeStarter(choice: RulesChoice, kind: Exclude<DealKind, 'any'>): number | undefined {
  const { variant, rules } = dropScoring(choice);
  if (rules) return undefined;
  const levels = STARTER_GAPS[variant];
  const all = (kind === 'winnable' ? Object.values(levels) : [levels[kind]]).flatMap((gaps) => {
    let deal = FIRST_DEALS[variant];
    return gaps.map((gap) => (deal += gap));
  });
  const start = randomDeal(all.length);
  return [...all.slice(start), ...all.slice(0, start)].find(claimStarter);
}

export async function takeDeal(choice: RulesChoice, kind: DealKind): Promise<number> {
  if (kind === 'any') return randomDeal(HIGHEST_DEAL);
  const key = nameSupply(choice, kind);
  const deal = takeReady(key) ?? takeStarter(choice, kind);
  if (deal !== undefined) return deal;
  try {
    const found = await search(choice, kind);
    if (found !== null) return takeReady(key) ?? found;
    warn(() => say('no-winnable-deal'));
  } catch {
    warn(() => say('deal-not-proved'));
  }
  return randomDeal(HIGHEST_DEAL);
}
