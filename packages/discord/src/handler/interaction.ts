import { say } from '@longrun/words/discord';
import { InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import type {
  APIChatInputApplicationCommandInteraction,
  APIMessageComponentButtonInteraction,
} from 'discord-api-types/v10';
import type { Answer } from '../answer.ts';
import type { ApiClient, Caller } from '../api.ts';
import { isDiscordFault } from '../rest/faults.ts';
import { runCommand } from './command.ts';
import { press } from './press.ts';
import { explainRefusal } from './refusal.ts';
import type { Request } from './request.ts';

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

function identifyCaller({ member, user = member?.user, guild_id: serverId }: Interaction): Caller {
  if (!user) throw new Error('Discord sent an interaction without a user.');
  return {
    userId: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    serverId: serverId ?? null,
    moderator: (BigInt(member?.permissions ?? 0) & PermissionFlagsBits.ManageMessages) !== 0n,
  };
}

async function explainFailure({ answer, report }: Services, error: unknown): Promise<void> {
  const refusal = explainRefusal(error);
  if (refusal !== null) return answer.note(refusal);
  report(error);
  if (!isDiscordFault(error)) await answer.note(say('fault'));
}

/** Answers a command or a press. It never throws. */
export async function handleInteraction(
  interaction: Interaction,
  services: Services,
): Promise<void> {
  try {
    const caller = identifyCaller(interaction);
    const { token, channel } = interaction;
    const request: Request = {
      ...services,
      api: services.api(caller),
      caller,
      token,
      channelId: channel.id,
    };
    await (interaction.type === InteractionType.MessageComponent
      ? press(request, interaction.data.custom_id)
      : runCommand(request, interaction.data));
  } catch (error) {
    await explainFailure(services, error).catch(services.report);
  }
}
