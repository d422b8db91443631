import { GameError } from '@longrun/engine';
import { explainError } from '@longrun/words';

/** The engine's errors are codes. The page's own carry a sentence from a catalogue already. */
export function explainFailure(error: unknown): string {
  return error instanceof GameError ? explainError(error.detail) : (error as Error).message;
}
