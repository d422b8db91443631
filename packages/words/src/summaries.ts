import type { VariantId } from '@longrun/engine';
import { say } from './catalogues/en/summaries.ts';

/** One line for a picker. */
export function summarizeVariant(variant: VariantId): string {
  return say(variant);
}
