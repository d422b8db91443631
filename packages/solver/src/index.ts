export { bestScore, type BestScore } from './best-score.ts';
export { DAILY_VARIANTS, dailyClosesAt, dailyDate, dailyDeal, dailyOptions } from './daily.ts';
export { difficulty, type Difficulty } from './difficulty.ts';
export { hint, type Hint } from './hint.ts';
export type { HintDetail } from './hint/reason.ts';
export { review, type Review, type ReviewStep } from './review.ts';
export { solve, type Solution, type Verdict } from './solve.ts';
export { winnableDeal } from './winnable.ts';
