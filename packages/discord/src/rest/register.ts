import { ApplicationCommandType, Routes, type APIApplicationCommand } from 'discord-api-types/v10';
import { buildCommand } from '../command.ts';
import type { Rest } from './rest.ts';

/**
 * Makes `/solitaire` the application's one slash command. Commands of other types stay: Discord
 * refuses a list that drops an Activity's entry point.
 */
export async function registerCommand(rest: Rest, applicationId: string): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  const present = (await rest.get(`${route}?with_localizations=true`)) as APIApplicationCommand[];
  const others = present.filter(({ type }) => type !== ApplicationCommandType.ChatInput);
  await rest.put(route, { body: [buildCommand(), ...others] });
}
