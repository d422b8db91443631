export { ApiProblem, hasGame } from './api.ts';
export type { Api, ApiClient, Caller, OpenMatch, ProblemDocument } from './api.ts';
export type {
  DailyNews,
  DailyResults,
  MatchNews,
  MatchOutcome,
  News,
  NewsStore,
  Post,
} from './news.ts';
