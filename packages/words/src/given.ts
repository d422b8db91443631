import type { ErrorDetail } from '@longrun/engine';
import { say } from './catalogues/en/errors.ts';

type Given = Extract<ErrorDetail, { given: unknown }>['given'];

/** A value that an error complains of: `“7X”`, `nothing`. */
export function quoteGiven(given: Given): string {
  return given.kind === 'text' ? say('given-text', given) : say(`given-${given.kind}`);
}
