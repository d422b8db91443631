import { cardLabel, isCard, rankOf, suitOf, variantOf } from '@longrun/engine';
import type { Card, GameOptions, Jokers, Move, VariantId } from '@longrun/engine';
import type { PointsKind } from '@longrun/scoring';
import { say } from './catalogues/en/names.ts';
import { formatPoints } from './numbers.ts';

/** `ten of spades`. */
export function nameCard(card: Card): string {
  return say('card', { rank: rankOf(card), suit: suitOf(card) });
}

/** From 1 to 13: `ace`, `eight`. */
export function nameRank(rank: number): string {
  return say('rank', { rank });
}

/** Any card of a rank from 1 to 13: `an ace`, `a 9`. */
export function nameAnyOfRank(rank: number): string {
  return say('any-of-rank', { rank });
}

export function nameVariant(variant: VariantId): string {
  return say(`variant-${variant}`);
}

/** `Deal 1005` or `Pasted board`. */
export function nameDeal({ deal }: { readonly deal?: number | undefined }): string {
  return deal === undefined ? say('pasted-board') : say('deal', { deal });
}

/** `One joker`. */
export function nameJokers(jokers: Jokers): string {
  return say('jokers', { jokers });
}

/** `One joker, no undo`. */
export function nameOptions({ jokers, undo }: GameOptions): string {
  return say(undo ? 'options-with-undo' : 'options-without-undo', { jokers });
}

/** As a sentence names it: `7♥`, `a draw`, `an undo`. */
export function nameMove(move: Move): string {
  return isCard(move) ? cardLabel(move) : say(`move-${move}`);
}

/** `Columns cleared`. */
export function nameScoreLine(kind: PointsKind, variant: VariantId): string {
  return kind === 'groups'
    ? say('score-groups', { shape: variantOf(variant).shape })
    : say(`score-${kind}`);
}

/** `−400` or `free`. */
export function formatPrice(points: number): string {
  return points === 0 ? say('free') : formatPoints(points);
}
