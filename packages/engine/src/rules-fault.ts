import type { Given } from './error-detail.ts';
import { GameError, quote } from './error.ts';
import { variantOf, type SchemeId, type VariantId } from './variant.ts';

/** What is wrong with house rules. Rows are counted from 1. */
export type RulesFault =
  | {
      readonly reason: 'rules-not-object' | 'bad-face-down' | 'layout-not-text';
      readonly given: Given;
    }
  | {
      readonly reason: 'unknown-rule' | 'bad-kings' | 'bad-scoring';
      readonly given: Given;
      readonly known: readonly string[];
    }
  | { readonly reason: 'takes-no-rules'; readonly variant: VariantId }
  | { readonly reason: 'needs-three-peaks'; readonly scoring: SchemeId; readonly found: number }
  | { readonly reason: 'layout-too-long'; readonly limit: number }
  | { readonly reason: 'layout-mark'; readonly row: number; readonly given: Given }
  | { readonly reason: 'layout-tab' | 'layout-crowded'; readonly row: number }
  | {
      readonly reason: 'layout-too-high' | 'layout-too-wide' | 'layout-too-many';
      readonly row: number;
      readonly limit: number;
    }
  | { readonly reason: 'layout-too-few'; readonly found: number; readonly limit: number };

function writeCause(fault: RulesFault): string {
  switch (fault.reason) {
    case 'rules-not-object':
      return `House rules are an object, not ${quote(fault.given)}.`;
    case 'unknown-rule':
      return `There is no house rule called ${quote(fault.given)}. The rules are ${fault.known.join(', ')}.`;
    case 'bad-face-down':
      return `“faceDown” is true or false, not ${quote(fault.given)}.`;
    case 'bad-kings':
      return `The king rule is one of ${fault.known.join(', ')}, not ${quote(fault.given)}.`;
    case 'bad-scoring':
      return `The scoring is one of ${fault.known.join(', ')}, not ${quote(fault.given)}.`;
    case 'takes-no-rules':
      return `${variantOf(fault.variant).name} has no stock, and takes no house rules.`;
    case 'needs-three-peaks':
      return `The scoring “${fault.scoring}” needs exactly three cards that cover nothing, but this layout has ${fault.found}.`;
    case 'layout-not-text':
      return `A layout is a drawing in text, not ${quote(fault.given)}.`;
    case 'layout-too-long':
      return `A layout is at most ${fault.limit} bytes of text.`;
    case 'layout-mark':
      return `The layout has ${quote(fault.given)} in row ${fault.row}. Write # for a card, and a dot or a space for a gap.`;
    case 'layout-tab':
      return `The layout has a tab in row ${fault.row}, which could be any width. Write a dot or a space for a gap.`;
    case 'layout-crowded':
      return `The layout has two cards too close in row ${fault.row}. Leave a gap between them.`;
    case 'layout-too-high':
      return `The layout has a row ${fault.row}, but may be at most ${fault.limit} rows high.`;
    case 'layout-too-wide':
      return `The layout reaches too far in row ${fault.row}: it may be at most ${fault.limit} cards wide.`;
    case 'layout-too-many':
      return `The layout passes its limit of ${fault.limit} cards in row ${fault.row}.`;
    case 'layout-too-few':
      return `A layout needs at least ${fault.limit} cards, but this one has ${fault.found}.`;
  }
}

export function badRules(fault: RulesFault): GameError {
  return new GameError('bad-rules', writeCause(fault), fault);
}
