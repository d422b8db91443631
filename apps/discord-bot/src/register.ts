import { createRest, inviteLink, registerCommand } from '@longrun/discord/rest';
import { Routes, type APIApplication } from 'discord.js';
import { explainLoginFailure } from './discord/client.ts';
import { importOldDatabase } from './import/import.ts';
import { connectToServer } from './server.ts';
import type { Settings } from './settings.ts';

const NO_ENDPOINT =
  'The application has no Interactions Endpoint URL yet: on its General Information page, set it to your site’s address followed by /discord/interactions.';

/** `npm run bot register`, for a bot that lives on the Worker and has no process of its own. */
export async function registerBot(settings: Settings, log: (line: string) => void): Promise<void> {
  if (settings.server) {
    const connection = await connectToServer(settings);
    await importOldDatabase({ dataFolder: settings.dataFolder, connection, log });
  }
  const rest = createRest(settings);
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    await registerCommand(rest, application.id);
    log(
      `/solitaire is registered for ${application.name}. Add it to a server with this link:\n${inviteLink(application.id)}`,
    );
    if (!application.interactions_endpoint_url) log(NO_ENDPOINT);
  } catch (error) {
    throw explainLoginFailure(error);
  }
}
