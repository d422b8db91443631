import {
  toRulesChoice,
  newGame,
  rulesOf,
  VARIANTS,
  type Game,
  type Variant,
} from '@longrun/engine';
import { solve } from './solve.ts';
import { measureEase } from './verdict/playouts.ts';
import { toProblem } from './verdict/problem.ts';
import { measureThresholds, type Thresholds } from './verdict/thirds.ts';
import { THRESHOLDS } from './verdict/thresholds.ts';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** House rules are measured when first asked for, on a sample small enough to wait for. */
const HOUSE_SAMPLE = 60;

const measured = new WeakMap<Variant, Thresholds>();

function playsAlike(a: Variant, b: Variant): boolean {
  return a.drawing === b.drawing && a.faceDown === b.faceDown && a.kings === b.kings;
}

function findThresholds(rules: Variant): Thresholds {
  const preset = VARIANTS.find((variant) => playsAlike(variant, rules));
  if (preset) return THRESHOLDS[preset.id];
  const thresholds = measured.get(rules) ?? measureThresholds(toRulesChoice(rules), HOUSE_SAMPLE);
  measured.set(rules, thresholds);
  return thresholds;
}

/** The third in which an opening position falls, supposing that it is winnable. */
export function findThird(opening: Game): Difficulty {
  const { medium, easy } = findThresholds(rulesOf(opening.setup));
  const rating = measureEase(toProblem(opening));
  return rating >= easy ? 'easy' : rating >= medium ? 'medium' : 'hard';
}

/**
 * The deal's third among the winnable deals of its rules, whatever has been played since.
 * Null unless the deal is proved winnable without a joker.
 */
export function difficulty(game: Game): Difficulty | null {
  const opening = newGame(game.setup);
  return solve(opening).verdict === 'winnable' ? findThird(opening) : null;
}
