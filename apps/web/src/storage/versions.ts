// A tab of 0.1.0 may still be open. It would misread a game with house rules, and take a variant
// that it lacks for damage. It leaves version 2 alone, so what holds such a game is of version 2.
import type { RulesChoice } from '@longrun/engine';

export const NEWEST_VERSION = 2;

const FIRST_VARIANTS =
  /^(tripeaks(-open)?|golf(-tripeaks|-relaxed|-classic)?|black-hole|all-in-a-row)$/;

/** The lowest version of any stored format that can hold these games. */
export function chooseVersion(games: readonly RulesChoice[]): number {
  return games.some(({ variant, rules }) => rules ?? !FIRST_VARIANTS.test(variant)) ? 2 : 1;
}
