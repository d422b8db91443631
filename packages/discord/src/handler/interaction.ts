import type {
  APIChatInputApplicationCommandInteraction,
  APIMessageComponentButtonInteraction,
} from 'discord-api-types/v10';
import type { Answer } from '../answer.ts';
import type { ApiClient } from '../api.ts';

/** A command or a press, as Discord sends it. */
export type Interaction =
  APIChatInputApplicationCommandInteraction | APIMessageComponentButtonInteraction;

export interface Services {
  readonly api: ApiClient;
  readonly answer: Answer;
  readonly now: () => number;
  /** Logs a fault. */
  readonly report: (error: unknown) => void;
}

/** Answers a command or a press. It never throws. */
export async function handleInteraction(
  interaction: Interaction,
  { answer, report }: Services,
): Promise<void> {
  await answer.note(`I do not know interaction type ${interaction.type}.`).catch(report);
}
