import { variantOf, type Variant } from '@longrun/engine';

/** Where the verdicts and the hints begin, so that they can be measured on fresh deals. */
export const FIRST_DEAL: number = Number(process.env.FIRST_DEAL ?? 1);

/** Ends the command with a message, for a fault in how it was called. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** Reads an optional number of deals from the command line. */
export function dealCount(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  return refuse(`The number of deals is a whole number from 1 up, not “${text}”.`);
}

export function namedVariant(name: string): Variant {
  try {
    return variantOf(name);
  } catch (error) {
    return refuse((error as Error).message);
  }
}
