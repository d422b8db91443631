import { rankOf, rulesOf, type RulesSource } from '@longrun/engine';
import type { ChallengeGoal, GoalProgress } from '@longrun/scoring';
import { say } from './catalogues/en/challenges.ts';

/** `Make a run of 12`. */
export function nameGoal(rules: RulesSource, goal: ChallengeGoal): string {
  switch (goal.kind) {
    case 'run':
      return say('goal-run', goal);
    case 'runs':
      return say('goal-runs', goal);
    case 'stock':
      return say('goal-stock', goal);
    case 'first': {
      const id = rulesOf(rules).shape === 'columns' ? 'goal-first-column' : 'goal-first-peak';
      return say(id, { part: goal.part + 1 });
    }
    case 'sprint':
      return say('goal-sprint', goal);
    case 'rank':
      return say('goal-rank', { ...goal, rank: rankOf(`${goal.rank}S`) });
    case 'coach':
      return say('goal-coach', goal);
  }
}

/** `Cards: 9 of 14 · 2 more draws`. */
export function describeGoalProgress({ kind }: ChallengeGoal, progress: GoalProgress): string {
  const { status, done, target, drawsLeft } = progress;
  const count = say('progress', { kind, done, target });
  if (drawsLeft === null || status !== 'open') return count;
  return `${count} · ${say('draws-left', { count: drawsLeft })}`;
}
