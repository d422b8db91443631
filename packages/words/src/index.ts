export { formatDate, formatDay, formatTime } from './dates.ts';
export { explainError } from './errors.ts';
export { explainHint } from './hints.ts';
export { formatList } from './lists.ts';
export { formatPrice, nameAnyOfRank, nameCard, nameDeal, nameJokers } from './names.ts';
export { nameMove, nameOptions, nameRank, nameScoreLine, nameVariant } from './names.ts';
export { formatDuration, formatNumber, formatPoints, formatShare } from './numbers.ts';
export { explainRefusal } from './refusals.ts';
export { summarizeVariant } from './summaries.ts';
