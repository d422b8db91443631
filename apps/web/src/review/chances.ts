import type { Game } from '@longrun/engine';
import type { FairReview } from '@longrun/solver';
import { say } from '@longrun/words/fair-review';

/** At the deal and after each move. Where a game was too long to judge, the last known one stays. */
export function listChances({ chance, steps }: FairReview): number[] {
  let last = chance;
  return [chance, ...steps.map(({ after }) => (last = after ?? last))];
}

export function nameChance({ setup }: Game): string {
  return say('chance', { jokers: setup.jokers === 0 ? 'none' : 'left' });
}

/** The caption of the position after so many moves. */
export function writeChance(game: Game, fair: FairReview | null, moves: number): string {
  const name = nameChance(game);
  const chance = fair?.steps[moves]?.before ?? fair?.steps[moves - 1]?.after ?? null;
  return chance === null ? name : say('chance-is', { name, chance });
}
