import { OAuth2Scopes, PermissionFlagsBits } from 'discord-api-types/v10';

/** Adds the bot to a server, with the four permissions that it uses. */
export function inviteLink(applicationId: string): string {
  const { ViewChannel, SendMessages, EmbedLinks, AttachFiles } = PermissionFlagsBits;
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(ViewChannel | SendMessages | EmbedLinks | AttachFiles),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
