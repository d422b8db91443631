export { formatDate, formatDay, formatTime } from './dates.ts';
export { formatList } from './lists.ts';
export { formatPrice, nameAnyOfRank, nameCard, nameDeal, nameJokers } from './names.ts';
export { nameMove, nameOptions, nameRank, nameScoreLine, nameVariant } from './names.ts';
export { formatDuration, formatNumber, formatPoints, formatShare } from './numbers.ts';
export { summarizeVariant } from './summaries.ts';
