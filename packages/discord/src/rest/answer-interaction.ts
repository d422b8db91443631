import { ApplicationCommandType, ComponentType, InteractionType } from 'discord-api-types/v10';
import type { APIInteraction } from 'discord-api-types/v10';
import { handleInteraction, type Interaction, type Services } from '../handler/interaction.ts';
import { RestAnswer, type HttpResponder } from './rest-answer.ts';
import type { Rest } from './rest.ts';

export interface AnswerOptions extends Omit<Services, 'answer'> {
  readonly rest: Rest;
  /** Given where the interaction came by HTTP rather than over the gateway. */
  readonly respondOverHttp?: HttpResponder;
}

function isCommandOrPress(interaction: APIInteraction): interaction is Interaction {
  if (interaction.type === InteractionType.ApplicationCommand) {
    return interaction.data.type === ApplicationCommandType.ChatInput;
  }
  return (
    interaction.type === InteractionType.MessageComponent &&
    interaction.data.component_type === ComponentType.Button
  );
}

/** Answers a slash command or a press, and leaves any other kind alone. It never throws. */
export async function answerInteraction(
  interaction: APIInteraction,
  { rest, respondOverHttp, ...services }: AnswerOptions,
): Promise<void> {
  if (!isCommandOrPress(interaction)) return;
  const answer = new RestAnswer(interaction, rest, services.site, respondOverHttp);
  await handleInteraction(interaction, { ...services, answer });
  answer.end();
}
