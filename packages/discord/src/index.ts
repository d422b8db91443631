export type { Answer } from './answer.ts';
export { ApiProblem, hasGame } from './api.ts';
export type { Api, ApiClient, Caller, OpenMatch, ProblemDocument } from './api.ts';
export { handleInteraction, type Interaction, type Services } from './handler/interaction.ts';
export type {
  DailyNews,
  DailyResults,
  MatchNews,
  MatchOutcome,
  News,
  NewsDesk,
  Post,
} from './news.ts';
export type { Board, Button, Message, Picture } from './message/message.ts';
