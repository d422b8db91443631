// Writes src/verdict/thresholds.ts: where each variant's winnable deals split into thirds.
// Usage: node bench/thresholds.ts [winnable deals for each variant]
import { writeFileSync } from 'node:fs';
import { VARIANTS, type VariantId } from '@longrun/engine';
import { measureThresholds } from '../src/verdict/thirds.ts';
import { dealCount } from './arguments.ts';

const sample = dealCount(process.argv[2]) ?? 3000;

function row(variant: VariantId): string {
  const { medium, easy } = measureThresholds({ variant }, sample);
  const key = variant.includes('-') ? `'${variant}'` : variant;
  return `  ${key}: { medium: ${medium}, easy: ${easy} },`;
}

const source = `// Written by bench/thresholds.ts from ${sample} winnable deals of each variant. Do not edit.
import type { VariantId } from '@longrun/engine';
import type { Thresholds } from './thirds.ts';

export const THRESHOLDS: Record<VariantId, Thresholds> = {
${VARIANTS.map(({ id }) => row(id)).join('\n')}
};
`;
writeFileSync(new URL('../src/verdict/thresholds.ts', import.meta.url), source);
console.log(source);
