import { RESTJSONErrorCodes } from 'discord-api-types/v10';

interface DiscordFault extends Error {
  readonly status: number;
  /** Absent from a 5xx. */
  readonly code?: number | string;
}

/** By shape, since discord.js loads a copy of the REST library's classes of its own. */
export function isDiscordFault(error: unknown): error is DiscordFault {
  return error instanceof Error && 'requestBody' in error && 'status' in error;
}

export function hasCode(error: unknown, ...names: (keyof typeof RESTJSONErrorCodes)[]): boolean {
  return (
    isDiscordFault(error) && names.some((name) => name === RESTJSONErrorCodes[Number(error.code)])
  );
}

/** For a log. A request's error holds its URL, and so an interaction's token, which is left out. */
export function describeFault(error: unknown): string {
  if (isDiscordFault(error)) {
    return error.code === undefined
      ? `Discord failed a request: ${error.status} ${error.message}`
      : `Discord refused a request: ${error.code} ${error.message}`;
  }
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? `\nCaused by ${describeFault(error.cause)}` : '';
  return (error.stack ?? error.message) + cause;
}
