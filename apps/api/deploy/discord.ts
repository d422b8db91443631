// The owner's Discord application: finding it by its token, and pointing it at the site.
import { createRest, inviteLink, registerCommand, type Rest } from '@longrun/discord/rest';
import { waitForStatus } from './live-site.ts';

const APPLICATION = '/applications/@me';

export const DEVELOPER_PORTAL = 'https://discord.com/developers/applications';
const REJECTED_TOKEN = `Discord rejected the token: press Reset Token on your application’s Bot page at ${DEVELOPER_PORTAL}, and use the new one.`;

export interface Application {
  readonly id: string;
  readonly name: string;
  /** Where Discord sends its interactions now. Null if it sends them over the gateway. */
  readonly endpoint: string | null;
  /** What the Worker needs in order to answer for it. */
  readonly secrets: Record<'DISCORD_PUBLIC_KEY' | 'DISCORD_TOKEN', string>;
  readonly rest: Rest;
}

function explainFailure(failure: string): (error: Error & { status?: number }) => never {
  return ({ status, message, cause }) => {
    if (status === 401) throw new Error(REJECTED_TOKEN);
    const reason = ((cause as Error | undefined)?.message ?? message).replace(/\.$/, '');
    throw new Error(`Discord ${failure}: ${reason}. It is safe to run this command again.`);
  };
}

export async function findApplication(
  pasted: string,
  apiUrl: string | undefined,
): Promise<Application> {
  const token = pasted.replace(/^[\s"']*(Bot\s+)?|[\s"']*$/gi, '');
  if (!/^[!-~]+$/.test(token)) throw new Error('That holds characters that no Discord token has.');
  const rest = createRest({ token, apiUrl });
  const found = (await rest.get(APPLICATION).catch(explainFailure('could not be reached'))) as {
    id: string;
    name: string;
    verify_key: string;
    interactions_endpoint_url?: string | null;
  };
  const secrets = { DISCORD_PUBLIC_KEY: found.verify_key, DISCORD_TOKEN: token };
  const endpoint = found.interactions_endpoint_url ?? null;
  return { id: found.id, name: found.name, endpoint, secrets, rest };
}

export function formatEndpoint(site: string): string {
  return `${site}/discord/interactions`;
}

/** The site must have been given the application's secrets. Gives the link that invites the bot. */
export async function connectApplication({ id, rest }: Application, site: string): Promise<string> {
  const endpoint = formatEndpoint(site);
  // Discord tests the endpoint at once. It refuses an unsigned request as soon as it has the key.
  await waitForStatus(new Request(endpoint, { method: 'POST' }), 401);
  await rest
    .patch(APPLICATION, { body: { interactions_endpoint_url: endpoint } })
    .catch(explainFailure(`did not take ${endpoint} as the endpoint`));
  await registerCommand(rest, id).catch(explainFailure('did not register /solitaire'));
  return inviteLink(id);
}
