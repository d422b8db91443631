export { goalProgress, type ChallengeGoal, type GoalProgress } from './goal.ts';
export { isPossibleResult } from './possible.ts';
export { compareResults, resultOf, resultRank, shareOfPar, strokesOverPar } from './result.ts';
export type { Par, Result } from './result.ts';
export { countsStrokes, schemeOf, type Scheme } from './scheme.ts';
export { previewScore, score, type PointsKind, type Score, type ScoreLine } from './score.ts';
export { bestTime, statistics } from './statistics.ts';
export type { FinishedGame, Statistics, Tally, VariantStatistics } from './statistics.ts';
export { dailyStreak, type DailyStreak } from './streak.ts';
