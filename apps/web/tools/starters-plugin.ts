import { isCard, newGame, play, VARIANTS, view, type VariantId } from '@longrun/engine';
import { hint, winnableDeal, type Difficulty } from '@longrun/solver';
import type { Plugin } from 'vite';

const MODULE = 'virtual:starters';
const LEVELS: Difficulty[] = ['easy', 'medium', 'hard'];
const EACH = 10;
/** Above the starters of 0.1.0, which a player may have seen. */
const FIRST = 12_001;
/** Each variant has numbers of its own, since some lay the same cards out alike. */
const RANGE = 2000;

function hintsWin(variant: VariantId, deal: number): boolean {
  let game = newGame({ variant, deal });
  for (let next = hint(view(game)); next; next = hint(view(game))) {
    const isGentle = game.moves.length === 0 ? isCard(next.move) : next.move !== 'joker';
    if (!isGentle) return false;
    game = play(game, next.move);
  }
  return view(game).status === 'won';
}

/** The first deal that the hints win without a joker, beginning with a card. */
function findFirstDeal(variant: VariantId, from: number): number {
  let deal = winnableDeal(variant, { difficulty: 'easy', from });
  while (!hintsWin(variant, deal))
    deal = winnableDeal(variant, { difficulty: 'easy', from: deal + 1 });
  return deal;
}

function findStarters(variant: VariantId, difficulty: Difficulty, after: number): number[] {
  const found: number[] = [];
  while (found.length < EACH)
    found.push(winnableDeal(variant, { difficulty, from: (found.at(-1) ?? after) + 1 }));
  return found;
}

/** Each deal less the one before it, which takes half the room in the first script. */
function listGaps(deals: readonly number[], first: number): number[] {
  return deals.map((deal, index) => deal - (deals[index - 1] ?? first));
}

function writeModule(): string {
  const firstDeals: Record<string, number> = {};
  const starters: Record<string, object> = {};
  for (const [index, { id }] of VARIANTS.entries()) {
    const first = findFirstDeal(id, FIRST + index * RANGE);
    firstDeals[id] = first;
    starters[id] = Object.fromEntries(
      LEVELS.map((level) => [level, listGaps(findStarters(id, level, first), first)]),
    );
  }
  return `export const FIRST_DEALS = ${JSON.stringify(firstDeals)};
    export const STARTER_GAPS = ${JSON.stringify(starters)};`;
}

/** Winnable deals that serve until the worker has prepared one. Made here, they cannot go stale. */
export function starters(): Plugin {
  return {
    name: 'longrun:starters',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? writeModule() : null),
  };
}
