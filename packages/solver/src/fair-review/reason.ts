// Why one move beats another. Each reason is a fact that the player can count on the table.
import { DECK, fits, isCard, rulesOf, type Card, type TableMove, type View } from '@longrun/engine';

/** `count` is of the better move, and `against` of the move that was made. */
export type MomentDetail =
  | { readonly reason: 'starts-run' | 'frees'; readonly cards: readonly Card[] }
  | {
      readonly reason: 'longer-run' | 'turns-up-more' | 'covers-more';
      readonly count: number;
      readonly against: number;
    }
  /** The card that was played could later have led on to `count` face-up cards. */
  | { readonly reason: 'keeps-link'; readonly count: number }
  /** The card that was played also fits on `count` cards that have not been seen. */
  | { readonly reason: 'keeps-card'; readonly count: number }
  | { readonly reason: 'saves-draw' };

const MOST_CARDS_NAMED = 3;
const MOST_RUN_STEPS = 20_000;

function findSlot({ tableau }: View, card: Card): number {
  return tableau.findIndex((slot) => slot.card === card);
}

/** The longest run of face-up cards that starts with one. Null if there are too many to follow. */
function findRun(view: View, first: Card): Card[] | null {
  const rules = rulesOf(view);
  const left = view.tableau.map(({ state }) => state !== 'empty');
  let steps = 0;
  function follow(top: Card, taken: number): Card[] {
    let longest: Card[] = [];
    left[taken] = false;
    view.tableau.forEach(({ card }, slot) => {
      if (!card || !left[slot] || rules.slots[slot]?.coveredBy.some((cover) => left[cover])) return;
      if (!fits(rules, card, top) || steps++ > MOST_RUN_STEPS) return;
      const run = follow(card, slot);
      if (run.length > longest.length) longest = run;
    });
    left[taken] = true;
    return [top, ...longest];
  }
  const run = follow(first, findSlot(view, first));
  return steps > MOST_RUN_STEPS ? null : run;
}

/** The cards that playing one would expose. A face-down one is null. */
function listFreed(view: View, card: Card): (Card | null)[] {
  const own = findSlot(view, card);
  const isClear = (cover: number): boolean =>
    cover === own || view.tableau[cover]?.state === 'empty';
  return rulesOf(view).slots.flatMap(({ coveredBy }, slot) =>
    coveredBy.includes(own) && coveredBy.every(isClear) ? [view.tableau[slot]?.card ?? null] : [],
  );
}

/** How many cards cannot be played until this one has gone. */
function countBeneath(view: View, card: Card): number {
  const held = [findSlot(view, card)];
  for (const [slot, { coveredBy }] of [...rulesOf(view).slots.entries()].reverse()) {
    if (coveredBy.some((cover) => held.includes(cover))) held.push(slot);
  }
  return held.length - 1;
}

function explainKeeping(view: View, played: Card): MomentDetail {
  const rules = rulesOf(view);
  const count = view.tableau.filter(({ card }) => card && fits(rules, card, played)).length;
  if (count > 0) return { reason: 'keeps-link', count };
  const unseen = DECK.filter((card) => findSlot(view, card) < 0 && !view.wastePile.includes(card));
  return { reason: 'keeps-card', count: unseen.filter((top) => fits(rules, played, top)).length };
}

function compareRuns(view: View, move: TableMove, better: Card): MomentDetail | null {
  const [run, own] = [findRun(view, better), isCard(move) ? findRun(view, move) : []];
  if (!run || !own || run.length <= Math.max(1, own.length)) return null;
  return own.length <= 1 && run.length <= MOST_CARDS_NAMED + 1
    ? { reason: 'starts-run', cards: run.slice(1) }
    : { reason: 'longer-run', count: run.length, against: own.length };
}

function compareCards(view: View, played: Card, better: Card): MomentDetail {
  const [freed, own] = [listFreed(view, better), listFreed(view, played)];
  const [count = 0, against = 0] = [freed, own].map((cards) => cards.filter((c) => !c).length);
  if (count > against) return { reason: 'turns-up-more', count, against };
  const cards = freed.filter((card) => card !== null);
  if (cards.length > own.length) return { reason: 'frees', cards };
  const depths = { count: countBeneath(view, better), against: countBeneath(view, played) };
  if (depths.count > depths.against) return { reason: 'covers-more', ...depths };
  return cards.length > 0 ? { reason: 'frees', cards } : explainKeeping(view, played);
}

/** Both moves are legal in the view, and neither is a joker. */
export function compareMoves(view: View, move: TableMove, better: TableMove): MomentDetail {
  if (!isCard(better)) return explainKeeping(view, move as Card);
  return (
    compareRuns(view, move, better) ??
    (isCard(move) ? compareCards(view, move, better) : { reason: 'saves-draw' })
  );
}
