import { cardLabel, isCard, rankOf, rulesOf, suitOf } from '@longrun/engine';
import type { Card, GameOptions, Jokers, Move, RulesSource, VariantId } from '@longrun/engine';
import { countsStrokes, type PointsKind } from '@longrun/scoring';
import { say } from './catalogues/en/names.ts';
import { formatNumber, formatPoints } from './numbers.ts';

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

/** `Golf`, or `Golf with house rules`. */
export function nameGame(rules: RulesSource): string {
  const { id, house } = rulesOf(rules);
  return house ? say('game-with-house-rules', { variant: nameVariant(id) }) : nameVariant(id);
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
export function nameScoreLine(kind: PointsKind, rules: RulesSource): string {
  return kind === 'groups'
    ? say('score-groups', { shape: rulesOf(rules).shape })
    : say(`score-${kind}`);
}

/** A total, or a part of one, as players read it: `1,240` for points, and `7` for a total of −7 strokes. */
export function formatScore(rules: RulesSource, total: number): string {
  return formatNumber(countsStrokes(rules) ? -total : total);
}

/** `1,240 points` or `7 strokes`. */
export function nameScore(rules: RulesSource, total: number): string {
  return countsStrokes(rules)
    ? say('strokes', { strokes: 0 - total })
    : say('points', { points: total });
}

/** `2 over par` or `level with par`. */
export function nameOverPar(strokes: number): string {
  return say('over-par', { strokes });
}

/** What a move adds to the total, as players read it: `+30` points, or `−1` for a stroke saved. */
export function formatScoreChange(rules: RulesSource, points: number): string {
  return formatPoints(countsStrokes(rules) ? -points : points);
}

/** `−400`, `free`, or `+3` where strokes are counted. */
export function formatPrice(rules: RulesSource, points: number): string {
  return points === 0 ? say('free') : formatScoreChange(rules, points);
}
