// A tab of 0.1.0 may still be open. It would misread a game with house rules, and take a variant
// that it lacks for damage. It leaves version 2 alone, so what holds such a game is of version 2.
import type { RulesChoice, VariantId } from '@longrun/engine';

export const NEWEST_VERSION = 2;

const LATER_VARIANTS: readonly VariantId[] = ['golf-dead-king', 'elevator'];

/** The lowest version of any stored format that can hold these games. */
export function chooseVersion(games: readonly RulesChoice[]): number {
  return games.some(({ variant, rules }) => rules ?? LATER_VARIANTS.includes(variant)) ? 2 : 1;
}
