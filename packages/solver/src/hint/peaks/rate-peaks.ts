import { variantOf } from '@longrun/engine';
import { rankIndex } from '../../ranks.ts';
import { rankMoves } from './choice.ts';
import { DRAW, Expectimax } from './expectimax.ts';
import { Describer } from './features.ts';
import { Network } from './network.ts';
import { toBits, Peaks } from './peaks.ts';
import { parseWeights } from './weight-text.ts';
import { WEIGHTS } from './weights.ts';
import type { Rating } from '../rating.ts';
import { exposedSlots, unseenByRank, type Sight } from '../sight.ts';

/** The positions that a hint may look at. */
export const HINT_BUDGET = 5000;

/**
 * A joker is worth most when the stock is nearly gone. Before that the estimate undervalues keeping
 * it and would spend it at once, so the search is not told of it.
 */
const JOKER_STOCK = 4;

let player: { game: Peaks; search: Expectimax } | undefined;

/** With no limit on jokers the win is safe, so they wait until nothing else is left. */
export function mayPlayJoker({ jokers, stock }: Sight): boolean {
  return jokers === 1 && stock <= JOKER_STOCK;
}

function setUp(game: Peaks, sight: Sight): void {
  const exposed = exposedSlots(sight);
  game.ranks.set(sight.tableau.map(rankIndex));
  game.unseen.set(unseenByRank(sight));
  game.unseenCards = sight.unseen.length;
  game.exposed = toBits(exposed);
  game.left = game.exposed | toBits(sight.faceDown);
  game.turning = 0;
  game.cardsLeft = exposed.length + sight.faceDown.length;
  game.stock = sight.stock;
  game.top = rankIndex(sight.top);
  game.jokers = Number(mayPlayJoker(sight));
}

/** Whether the network knows the game: Tri Peaks with just its covered cards face down. */
export function isTriPeaks({ variant, tableau, faceDown, known, stock }: Sight): boolean {
  const peaks = variantOf('tripeaks');
  const isLeft = (slot: number): boolean => tableau[slot] !== null || faceDown.includes(slot);
  return (
    faceDown.length > 0 &&
    variant.drawing === peaks.drawing &&
    variant.wrap &&
    known.length === 0 &&
    stock <= peaks.stock &&
    variant.slots.every(({ coveredBy }, slot) => coveredBy.some(isLeft) === faceDown.includes(slot))
  );
}

/** Best first. A joker is among the moves only once it may be worth playing. */
export function ratePeaks(sight: Sight, budget: number = HINT_BUDGET, fewestRounds = 1): Rating[] {
  if (!player) {
    const game = new Peaks(sight.variant);
    const network = new Network(parseWeights(WEIGHTS.join('')));
    player = { game, search: new Expectimax(game, new Describer(sight.variant), network) };
  }
  const { game, search } = player;
  setUp(game, sight);
  return rankMoves(search, game.unseenCards, budget, fewestRounds).map(({ move, value }) => ({
    moves: [sight.tableau[move] ?? (move === DRAW ? 'draw' : 'joker')],
    worth: value,
  }));
}
