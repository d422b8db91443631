import { rulesOf, type BoardFault, type PositionFault, type RulesChoice } from '@longrun/engine';
import { say } from './catalogues/en/boards.ts';
import { quoteGiven } from './given.ts';
import { formatList, formatSeries } from './lists.ts';
import { nameCard, nameRank, nameVariant } from './names.ts';

interface Layout {
  readonly variant: string;
  readonly shape: string;
  readonly lines: number;
  readonly stock: number;
}

function describeLayout(choice: RulesChoice): Layout {
  const { id, house, shape, lines, stock } = rulesOf(choice);
  const variant = house?.layout ? say('own-layout') : nameVariant(id);
  return { variant, shape: shape === 'columns' ? shape : 'rows', lines: lines.length, stock };
}

function explainCause(fault: BoardFault): string {
  switch (fault.reason) {
    case 'board-empty':
      return say(fault.reason);
    case 'board-not-text':
      return say(fault.reason, { given: quoteGiven(fault.given) });
    case 'board-too-long':
      return say(fault.reason, fault);
    case 'not-a-card':
    case 'not-a-rank':
    case 'unseen-card':
    case 'gone-card':
    case 'unseen-stock':
      return say(fault.reason, { given: quoteGiven(fault.given), line: fault.line });
    case 'wrong-count':
      return say(fault.reason, fault);
    case 'card-twice': {
      const parameters = { ...fault, name: nameCard(fault.card) };
      return say(fault.first === fault.line ? 'card-twice-on-line' : 'card-twice', parameters);
    }
    case 'fifth-of-rank':
      return say(fault.reason, { line: fault.line, rank: nameRank(fault.rank) });
    case 'deck-size':
      return say(fault.reason, fault);
    case 'fixed-waste':
      return say(fault.reason, { card: fault.card, variant: nameVariant(fault.variant) });
    case 'pile-twice':
      return say(fault.reason, fault);
    case 'pile-missing':
      return say(fault.reason, fault);
    case 'line-count':
      return say(fault.rules?.layout ? 'own-line-count' : fault.reason, {
        found: fault.found,
        ...describeLayout(fault),
      });
    case 'line-length': {
      const { variant, shape } = describeLayout(fault);
      const part = typeof fault.place === 'number' ? shape : fault.place;
      return say(fault.reason, { ...fault, variant, part });
    }
    case 'across-or-down':
      return say(fault.reason, describeLayout(fault));
    case 'other-variant':
      return say(fault.reason, {
        fits: formatList(fault.fits.map(nameVariant), 'or'),
        variant: nameVariant(fault.variant),
        cause: explainCause(fault.cause),
      });
  }
}

function isPositionFault(fault: BoardFault | PositionFault): fault is PositionFault {
  return fault.reason.startsWith('position-');
}

function explainPositionFault(fault: PositionFault): string {
  switch (fault.reason) {
    case 'position-unseen':
      return say(fault.reason, fault);
    case 'position-too-few':
      return say(fault.reason, fault);
    case 'position-no-waste':
      return say(fault.reason, fault);
    case 'position-gone-under':
    case 'position-exposed-unseen':
      return say(fault.reason, fault);
    default:
      return say(fault.reason, fault);
  }
}

export function explainBoardFault(fault: BoardFault | PositionFault): string {
  if (isPositionFault(fault)) return explainPositionFault(fault);
  const cause = explainCause(fault);
  if (!fault.missing) return cause;
  const { named, more } = fault.missing;
  return say('with-missing', { cause, named: formatSeries(named), more });
}
