// How to play and score under the rules in force.
import { rulesOf, type RulesSource } from '@longrun/engine';
import { countsStrokes, schemeOf } from '@longrun/scoring';
import { say } from './catalogues/en/rules.ts';
import { formatSeries } from './lists.ts';
import { formatPrice, formatScoreChange } from './names.ts';

/** The goal comes first. */
export function explainPlay(source: RulesSource): string[] {
  const { slots, kings, faceDown, firstWaste, stock, offeredJokers } = rulesOf(source);
  return [
    say('goal', { count: slots.length }),
    say('play-a-card'),
    say(`kings-${kings}`),
    faceDown && say('face-down'),
    firstWaste === null && say('empty-waste'),
    stock > 0 ? say('stock', { count: stock }) : say('no-stock'),
    offeredJokers.length > 1 && say('joker'),
  ].filter((sentence) => sentence !== false);
}

/** What the n-th card of a run adds, before any bonus: `+20`. */
export function formatCardWorth(source: RulesSource, place: number): string {
  const { card, cardOffset, cardLeft } = schemeOf(source);
  return formatScoreChange(source, card * place + cardOffset - cardLeft);
}

/** Each thing that is worth points or strokes, beside its figure. */
export function listPoints(source: RulesSource): [label: string, figure: string][] {
  const { shape, groups, offeredJokers } = rulesOf(source);
  const scheme = schemeOf(source);
  const { joker, undo, repeatedUndo } = scheme;
  const listUnlessZero = (label: string, points: number): [string, string] | false =>
    points !== 0 && [label, formatScoreChange(source, points)];
  const run = formatSeries([1, 2, 3].map((place) => formatCardWorth(source, place)));
  const peaks = formatSeries(scheme.peaks.map((points) => formatScoreChange(source, points)));
  const rows: ([string, string] | false)[] = [
    scheme.card !== 0 && [say('points-run'), say('points-run-figures', { run })],
    listUnlessZero(say('points-left'), scheme.cardLeft),
    peaks !== '' && [say('points-peaks'), peaks],
    groups.length > 0 && listUnlessZero(say('points-group', { shape }), scheme.group),
    listUnlessZero(say('points-win'), scheme.win),
    listUnlessZero(say('points-stock'), scheme.stockCard),
    listUnlessZero(say('points-draw'), scheme.draw),
    offeredJokers.length > 1 && [say('points-joker'), formatPrice(source, joker)],
    [say('points-undo'), formatPrice(source, undo)],
    repeatedUndo !== undo && [say('points-repeated-undo'), formatPrice(source, repeatedUndo)],
  ];
  return rows.filter((row) => row !== false);
}

/** Which results are better, and what par is. */
export function explainResults(source: RulesSource): string[] {
  return [
    countsStrokes(source) && say('fewest-strokes'),
    say('par'),
    schemeOf(source).winOutranksScore && say('win-outranks'),
  ].filter((sentence) => sentence !== false);
}
