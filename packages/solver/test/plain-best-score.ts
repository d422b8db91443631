// The plainest search for par that still ends: every legal move from every position, remembering
// only exact repeats. It shares nothing with the solver's table, so it can check it.
import { fits, MAX_MOVES, rulesOf, view, type Card, type Game } from '@longrun/engine';
import { compareResults, resultOf, schemeOf, type Result } from '@longrun/scoring';

const LONGEST_LINE = 130;

/** The best final result from the game's present position. A win breaks a tie. */
export function plainBestScore(game: Game): Result {
  const { status, waste, run, jokersLeft } = view(game);
  if (status === 'won' || status === 'lost') return resultOf(game);
  const variant = rulesOf(game.setup);
  const scheme = schemeOf(variant);
  const tableau = [...game.tableau];
  const known = new Map<string, Result>();

  function gain(
    layout: number,
    top: Card | 'joker' | null,
    length: number,
    drawn: number,
    jokers: number,
    moves: number,
  ): Result {
    if (layout === 0)
      return { won: true, score: scheme.win + scheme.stockCard * (game.stock.length - drawn) };
    let best = { won: false, score: 0 };
    if (moves === 0) return best;
    const key = `${layout} ${top?.[0]} ${length} ${drawn} ${jokers} ${moves}`;
    if (known.has(key)) return known.get(key)!;
    const consider = (points: number, { won, score }: Result): void => {
      const result = { won, score: points + score };
      if ((compareResults(variant, result, best) || Number(won)) > 0) best = result;
    };
    tableau.forEach((card, slot) => {
      if (!card || variant.slots[slot]!.coveredBy.some((cover) => tableau[cover])) return;
      if (!fits(variant, card, top)) return;
      const fallen = variant.tops.filter((top) => !tableau[top]).length;
      const peak = variant.tops.includes(slot) ? (scheme.peaks[fallen] ?? 0) : 0;
      tableau[slot] = null;
      const group = variant.groups.find((members) => members.includes(slot));
      const bonus = group?.every((member) => !tableau[member]) ? scheme.group : 0;
      consider(
        scheme.card * (length + 1) + scheme.cardOffset - scheme.cardLeft + bonus + peak,
        gain(layout - 2 ** slot, card, length + 1, drawn, jokers, moves - 1),
      );
      tableau[slot] = card;
    });
    const next = game.stock[drawn];
    if (next) consider(scheme.draw, gain(layout, next, 0, drawn + 1, jokers, moves - 1));
    if (jokers > 0 && top !== 'joker')
      consider(scheme.joker, gain(layout, 'joker', 0, drawn, jokers - 1, moves - 1));
    known.set(key, best);
    return best;
  }

  const layout = tableau.reduce((sum, card, slot) => (card ? sum + 2 ** slot : sum), 0);
  const movesLeft = MAX_MOVES - game.moves.length;
  const jokers = jokersLeft === 'unlimited' ? Infinity : jokersLeft;
  const { won, score } = gain(
    layout,
    waste,
    run,
    0,
    jokers,
    movesLeft > LONGEST_LINE ? Infinity : movesLeft,
  );
  return { won, score: resultOf(game).score + score };
}
