import * as engine from '@longrun/engine';
import { score } from '@longrun/scoring';
import { expect, test } from 'vitest';
import { bestScore, solve } from './index.ts';

const { formatPosition, newGame, parsePosition, playAll, resumeGame, SCHEME_IDS, view } = engine;

/** A game just after a draw, and that game as its player would type it: by rank, the gone cards unnamed. */
function typeMidGame(rules, deal, draws) {
  const opening = newGame({ variant: 'tripeaks', deal, rules });
  const { moves } = solve(opening);
  const stops = [...moves.keys()].filter((at) => moves[at] === 'draw');
  const game = playAll(opening, moves.slice(0, stops.at(-draws) + 1));
  const { setup, tableau, stock } = game;
  const text = formatPosition({
    ...setup,
    tableau,
    waste: game.waste.slice(-1),
    stock,
    ranksOnly: true,
  });
  return [game, resumeGame(parsePosition(setup, text))];
}

const gain = (game) => bestScore(game).score - score(game).total;

test.each(SCHEME_IDS)('a typed position has the future of its game, under %s', (scoring) => {
  for (const [deal, draws] of [
    [1, 1],
    [2, 3],
    [3, 6],
    [4, 10],
  ]) {
    const [game, resumed] = typeMidGame({ scoring }, deal, draws);
    const shortest = solve(resumed, { shortest: true });
    expect(shortest.moves).toHaveLength(solve(game, { shortest: true }).moves.length);
    expect(view(playAll(resumed, shortest.moves)).status).toBe('won');

    const best = bestScore(resumed);
    expect([best.exact, gain(resumed)]).toEqual([true, gain(game)]);
    expect(score(playAll(resumed, best.moves)).total).toBe(best.score);
  }
});
