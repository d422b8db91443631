import { cardLabel, type Move } from '@longrun/engine';
import type { FairReview, FairStep, Moment } from '@longrun/solver';
import { say } from './catalogues/en/fair-review.ts';
import { formatList, joinSentences } from './lists.ts';
import { nameMove } from './names.ts';
import { nameMoveAsSubject } from './review.ts';

/** Less luck, or a smaller cost, is not worth a word. */
const NOTABLE_LUCK = 0.05;
const NOTABLE_COST = 0.02;

/** Did the player lose this, or did the cards? */
export function explainVerdict({ verdict }: FairReview): string {
  return say(`verdict-${verdict}`);
}

/** What can be seen on the table that speaks for the better move. */
export function explainMoment({ detail, ...moment }: Moment): string {
  const moves = { move: nameMove(moment.move), better: nameMove(moment.better) };
  switch (detail.reason) {
    case 'starts-run':
    case 'frees':
      return say(detail.reason, {
        ...moves,
        cards: formatList(detail.cards.map(cardLabel), 'and'),
      });
    case 'keeps-link':
    case 'keeps-card':
      return say(detail.reason, { ...moves, ...detail });
    case 'saves-draw':
      return say(detail.reason, moves);
    default:
      return say(detail.reason, { ...moves, ...detail });
  }
}

function compareChances(move: Move, chance: number, better: Move, betterChance: number): string {
  const moves = { move: nameMove(move), better: nameMoveAsSubject(better) };
  return say('moment-chances', { ...moves, chance, betterChance });
}

function explainChoice({ move, kind, chance, cost, better }: FairStep): string {
  if (move === 'joker' || move === 'undo' || move === 'resign') return say(`step-${move}`);
  if (kind === 'other' || chance === null) return say('step-unjudged');
  const subject = { move: nameMoveAsSubject(move) };
  if (kind !== 'choice') return say(`step-${kind}`, subject);
  if (!better) return say('step-good', subject);
  if (cost < NOTABLE_COST) return say('step-close', { ...subject, better: nameMove(better) });
  return compareChances(move, chance, better, chance + cost);
}

/** One move: the choice, and then its reason if it is one of the moments, or else its luck. */
export function explainFairStep({ steps, moments }: FairReview, index: number): string {
  const step = steps[index];
  if (!step) return '';
  const moment = moments.find((each) => each.step === index);
  if (moment) return joinSentences([explainChoice(step), explainMoment(moment)]);
  if (Math.abs(step.luck) < NOTABLE_LUCK) return explainChoice(step);
  const luck = say(step.luck > 0 ? 'luck-good' : 'luck-bad', { chance: step.after ?? 0 });
  return joinSentences([explainChoice(step), luck]);
}
