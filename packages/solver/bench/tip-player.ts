// A simple, fast player: any card that fits, or else a draw. A tip chooses among the cards.
import {
  DECK,
  fits,
  rankOf,
  rulesOf,
  type Game,
  type TableMove,
  type Variant,
} from '@longrun/engine';

export const GONE = 0;
const HIDDEN = -1;

/** All that the player is told. It holds no hidden card, so no tip can peek. */
export interface Sight {
  readonly rules: Variant;
  /** By slot: a rank, `GONE` or `HIDDEN`. */
  readonly ranks: number[];
  /** By slot: how many cards lie straight on it. */
  readonly covers: number[];
  /** By slot: the slots that it lies straight on. */
  readonly beneath: readonly (readonly number[])[];
  /** By the rank on the waste, and then by the rank played. */
  readonly follows: readonly (readonly boolean[])[];
  /** By rank: how many have not reached the waste. */
  readonly left: number[];
}

export interface Tip {
  readonly id: string;
  /** Of the cards that fit, the highest rated is played. */
  readonly rate: (sight: Sight, slot: number) => number;
  /** Whether to draw rather than play that card. */
  readonly holds?: (sight: Sight, slot: number, run: number) => boolean;
}

export function listFitting({ ranks, covers, follows }: Sight, top: number): number[] {
  const slots: number[] = [];
  const fitting = follows[top] ?? [];
  for (let slot = 0; slot < ranks.length; slot++) {
    const rank = ranks[slot] ?? GONE;
    if (rank > 0 && covers[slot] === 0 && fitting[rank]) slots.push(slot);
  }
  return slots;
}

/** Adds to the count of cards lying on each slot beneath this one. */
export function changeCover({ beneath, covers }: Sight, slot: number, by: 1 | -1): void {
  for (const under of beneath[slot] ?? []) covers[under] = (covers[under] ?? 0) + by;
}

function keepBest(slots: number[], rate: (slot: number) => number): number[] {
  if (slots.length < 2) return slots;
  const ratings = slots.map(rate);
  const best = Math.max(...ratings);
  return slots.filter((_, index) => ratings[index] === best);
}

/** A toss that depends only on the deal and the card, so that two players of a deal toss alike. */
function toss(deal: number, slot: number): number {
  const mixed = Math.imul(deal * 64 + slot, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
}

/** Gives a player for these rules. Each later tip settles the ties of those before it. */
export function makePlayer(
  variant: Variant,
  tips: readonly Tip[],
): (game: Game) => { won: boolean; moves: TableMove[] } {
  const rules = rulesOf(variant.id);
  const { slots, faceDown } = rules;
  const beneath = slots.map((_, slot) =>
    slots.flatMap(({ coveredBy }, under) => (coveredBy.includes(slot) ? under : [])),
  );
  const samples = Array.from({ length: 14 }, (_, rank) =>
    DECK.find((card) => rankOf(card) === rank),
  );
  const follows = samples.map((top) =>
    samples.map((card) => !!top && !!card && fits(rules, card, top)),
  );

  return ({ board, setup }) => {
    const dealt = board.tableau.map(rankOf);
    const covers = slots.map(({ coveredBy }) => coveredBy.length);
    const ranks = dealt.map((rank, slot) => (faceDown && covers[slot] !== 0 ? HIDDEN : rank));
    const left = samples.map(() => 4);
    const sight = { rules, ranks, covers, beneath, follows, left };
    const moves: TableMove[] = [];
    let [card, drawn, run, cardsLeft] = [board.waste, 0, 0, slots.length];
    while (card && cardsLeft > 0) {
      const top = rankOf(card);
      left[top] = (left[top] ?? 0) - 1;
      let choices = listFitting(sight, top);
      for (const { rate } of tips) choices = keepBest(choices, (slot) => rate(sight, slot));
      const [slot] = keepBest(choices, (each) => toss(setup.deal ?? 0, each));
      const next = board.stock[drawn] ?? null;
      if (slot === undefined || (next && tips.some(({ holds }) => holds?.(sight, slot, run)))) {
        if (next) moves.push('draw');
        [card, drawn, run] = [next, drawn + 1, 0];
        continue;
      }
      [card, run, cardsLeft] = [board.tableau[slot] ?? null, run + 1, cardsLeft - 1];
      if (card) moves.push(card);
      ranks[slot] = GONE;
      changeCover(sight, slot, -1);
      for (const under of beneath[slot] ?? [])
        if (covers[under] === 0) ranks[under] = dealt[under] ?? GONE;
    }
    return { won: cardsLeft === 0, moves };
  };
}
