import { ApplicationCommandType, ComponentType, InteractionType } from 'discord-api-types/v10';
import type { APIInteraction } from 'discord-api-types/v10';
import { handleInteraction, type Interaction, type Services } from '../handler/interaction.ts';
import { RestAnswer, type Delivery } from './rest-answer.ts';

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
  options: Delivery & Omit<Services, 'answer'>,
): Promise<void> {
  if (!isCommandOrPress(interaction)) return;
  const answer = new RestAnswer(interaction, options);
  await handleInteraction(interaction, { ...options, answer });
  answer.end();
}
