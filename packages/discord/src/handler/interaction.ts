import { say } from '@longrun/words/discord';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type {
  APIChatInputApplicationCommandInteraction,
  APIMessageComponentButtonInteraction,
} from 'discord-api-types/v10';
import type { Answer } from '../answer.ts';
import type { ApiClient, Caller } from '../api.ts';
import { findLocales } from '../language.ts';
import { isDiscordFault } from '../rest/faults.ts';
import { runCommand } from './command.ts';
import { runPress } from './press.ts';
import { explainRefusal } from './refusal.ts';
import type { Request } from './request.ts';

/** A command or a press, as Discord sends it. */
export type Interaction =
  APIChatInputApplicationCommandInteraction | APIMessageComponentButtonInteraction;

export interface Services {
  readonly api: ApiClient;
  readonly answer: Answer;
  /** The origin of the web app. */
  readonly site: string;
  /** Whether the bot can post outside an interaction. */
  readonly canPost: boolean;
  readonly now: () => number;
  /** Logs a fault. */
  readonly report: (error: unknown) => void;
}

function hasPermission({ member }: Interaction, flag: bigint): boolean {
  return (BigInt(member?.permissions ?? 0) & flag) !== 0n;
}

/** A group's private channel is a server of its own, so that its people see each other's names. */
function findServerId({ guild_id: id, context, channel }: Interaction): string | null {
  return id ?? (context === InteractionContextType.PrivateChannel ? channel.id : null);
}

function findRole(interaction: Interaction): Request['role'] {
  const added =
    ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners;
  if (!interaction.guild_id || !added) return 'no-server';
  return hasPermission(interaction, PermissionFlagsBits.ManageGuild) ? 'manager' : 'member';
}

function identifyCaller(interaction: Interaction): Caller {
  const { member, user = member?.user } = interaction;
  if (!user) throw new Error('Discord sent an interaction without a user.');
  return {
    userId: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    serverId: findServerId(interaction),
    moderator: hasPermission(interaction, PermissionFlagsBits.ManageMessages),
  };
}

async function explainFailure({ answer, report }: Services, error: unknown): Promise<void> {
  const refusal = explainRefusal(error);
  if (refusal) return answer.note(refusal);
  report(error);
  if (!isDiscordFault(error)) await answer.note(() => say('fault'));
}

/** Answers a command or a press. It never throws. */
export async function handleInteraction(
  interaction: Interaction,
  services: Services,
): Promise<void> {
  try {
    const caller = identifyCaller(interaction);
    const { token, channel, message, application_id: applicationId } = interaction;
    const locales = findLocales(interaction);
    const { site } = services;
    const request: Request = {
      ...services,
      api: services.api(caller),
      caller,
      locales,
      token,
      channelId: channel.id,
      post: {
        applicationId,
        site,
        token,
        locale: locales.shared,
        channelId: channel.id,
        messageId: message?.id ?? null,
      },
      role: findRole(interaction),
    };
    await (interaction.type === InteractionType.MessageComponent
      ? runPress(request, interaction.data.custom_id)
      : runCommand(request, interaction.data));
  } catch (error) {
    await explainFailure(services, error).catch(services.report);
  }
}
