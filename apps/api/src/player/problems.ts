/** The error codes of players and their credentials, with their HTTP statuses. */
export const PLAYER_PROBLEMS = {
  'bad-code': 400,
  'unknown-bot': 401,
  'bot-only': 403,
  'cross-site': 403,
  'unknown-code': 404,
  'unknown-device': 404,
  'no-discord': 404,
  'discord-linked': 409,
  'last-credential': 409,
} as const;
