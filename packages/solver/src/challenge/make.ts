// Past games and links name challenges by number for ever, so nothing in this file, nor in those
// that it imports, may change which deal and goal a number gives.
import { newGame, type Game, type TableMove, type VariantId } from '@longrun/engine';
import type { ChallengeGoal } from '@longrun/scoring';
import { seedChoices, takeAny, type Choose } from '../choices.ts';
import { preparePlayouts } from './playout.ts';
import { BEAT_THE_COACH, RECIPES, type Proposal, type Recipe } from './recipes.ts';

/** Easy, medium and hard, which numbers take in turn. Of `PLAYOUTS` games, this many meet the level's goal. */
const LEVELS = [
  { fewest: 55, most: 90 },
  { fewest: 18, most: 35 },
  { fewest: 2, most: 6 },
] as const;

const PLAYOUTS = 100;
/** A deal is dropped as soon as it has met the goal this much less often than it should. */
const SLACK = 3;
/** Every fourth hard challenge is against the coach. */
const COACH_EVERY = 4 * LEVELS.length;

type Level = (typeof LEVELS)[number];

export interface MadeChallenge {
  readonly game: Game;
  readonly goal: ChallengeGoal;
  /** A whole game that meets the goal on its way. */
  readonly line: TableMove[];
}

/** The three numbers of a turn through the levels have three different kinds of goal. */
function chooseRecipe(number: number, level: number): Recipe {
  if (number % COACH_EVERY === 0) return BEAT_THE_COACH;
  const choose = seedChoices(number - level);
  const left = [...RECIPES];
  const recipes = LEVELS.map(() => takeAny(left, choose));
  return recipes[level] as Recipe;
}

/** A playout that meets the goal, if as many do as the level asks. */
function findProof(
  game: Game,
  { isMetBy, wanted = [], shunned = [] }: Proposal,
  { fewest, most }: Level,
  choose: Choose,
): TableMove[] | undefined {
  const playOut = preparePlayouts(game, { wanted, shunned }, choose);
  const proofs: TableMove[][] = [];
  for (let played = 1; played <= PLAYOUTS; played++) {
    const line = playOut();
    if (isMetBy(line)) proofs.push(line);
    if (proofs.length > most || (proofs.length + SLACK) * PLAYOUTS < fewest * played) return;
  }
  return proofs.length < fewest ? undefined : proofs[0];
}

export function makeChallenge(number: number): MadeChallenge {
  const index = (number - 1) % LEVELS.length;
  const level = LEVELS[index] as Level;
  const { games, propose } = chooseRecipe(number, index);
  // Negated, so that these choices are not those of the recipe, nor of the puzzle of this number.
  const choose = seedChoices(-number);
  const variant = games[choose(games.length)] as VariantId;
  for (;;) {
    const deal = 1 + choose(2 ** 20) * 2 ** 20 + choose(2 ** 20);
    const game = newGame({ variant, deal, jokers: 0, undo: true });
    const proposal = propose(game, index, choose);
    const line = proposal && findProof(game, proposal, level, choose);
    if (line) return { game, goal: proposal.goal, line };
  }
}
