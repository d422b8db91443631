// Written by bench/thresholds.ts from 3000 winnable deals of each variant. Do not edit.
import type { VariantId } from '@longrun/engine';
import type { Thresholds } from './thirds.ts';

export const THRESHOLDS: Record<VariantId, Thresholds> = {
  tripeaks: { medium: 494002, easy: 1440774 },
  'tripeaks-open': { medium: 525411, easy: 1555220 },
  golf: { medium: 5731, easy: 6756 },
  'golf-tripeaks': { medium: 400952, easy: 1326854 },
  'golf-relaxed': { medium: 16728, easy: 485111 },
  'golf-classic': { medium: 5968, easy: 6669 },
  'black-hole': { medium: 5961, easy: 7485 },
  'all-in-a-row': { medium: 3245, easy: 4265 },
  'golf-dead-king': { medium: 5676, easy: 6309 },
  elevator: { medium: 4745, easy: 254267 },
};
