// The OpenAPI document. Making it takes more CPU time than a request may, so only the build does.
import { app } from './app.ts';

const HEAD = {
  openapi: '3.1.0',
  info: {
    title: 'Longrun API',
    version: '1',
    description:
      'Play Tri Peaks and Golf solitaire, solve any deal, and compete on the daily. There is no ' +
      'sign-up. Errors are RFC 9457 problem documents with a stable code.',
    license: { name: 'MIT', identifier: 'MIT' },
  },
};

const SECURITY_SCHEMES = {
  token: {
    type: 'http',
    scheme: 'bearer',
    description: 'A player’s token, or the token that came with an anonymous game.',
  },
  // No route lists it: generated clients fill in every scheme of a route, and both use one header.
  bot: {
    type: 'apiKey',
    in: 'header',
    name: 'Authorization',
    description:
      '“Bot” and the server’s BOT_SECRET. The owner’s Discord bot sends this and the ' +
      'Longrun-Discord-* headers (see components.parameters) in place of a player’s token.',
  },
};

const DISCORD_HEADERS = {
  'Longrun-Discord-User': 'The id of the Discord user for whom the bot calls. The bot needs it.',
  'Longrun-Discord-Name': 'That user’s name, percent-encoded.',
  'Longrun-Discord-Server': 'In a server, its id. The user then joins its leaderboard.',
  'Longrun-Discord-Moderator': '“true” if the user moderates that server.',
};

/** Everything but `servers`, which depends on where it is served. */
export function describeApi(): object {
  const document = app.getOpenAPI31Document(HEAD);
  const parameters = Object.fromEntries(
    Object.entries(DISCORD_HEADERS).map(([name, description]) => [
      name,
      { name, in: 'header', description, schema: { type: 'string' } },
    ]),
  );
  const components = { ...document.components, securitySchemes: SECURITY_SCHEMES, parameters };
  return { ...document, components };
}
