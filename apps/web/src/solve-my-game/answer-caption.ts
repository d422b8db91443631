import { namePlace, nameScore } from '@longrun/words';
import { say } from '@longrun/words/solve-my-game';
import { describeMove, formatChance, isDraw, type Caption } from './captions.ts';
import type { Entry } from './entry.ts';
import type { Progress } from './follow.ts';
import type { Answer } from './use-answer.ts';

function summarize(entry: Entry, answer: Exclude<Answer, { kind: 'failure' }>): string {
  if (answer.kind === 'advice')
    return say('chance-of-win', { chance: formatChance(answer.chances[0]?.chance ?? 0) });
  if (answer.kind === 'win')
    return say(answer.solution.exact ? 'shortest' : 'some-win', { count: answer.line.length });
  const { exact, won, score } = answer.best;
  const outcome = won ? 'won' : 'lost';
  return say(exact ? 'best' : 'best-found', { outcome, score: nameScore(entry, score) });
}

export function describeAnswer(entry: Entry, progress: Progress, answer: Answer | null): Caption {
  const { asked, cells, position, moves, legal } = progress;
  if (asked !== null) {
    const text = isDraw(entry, asked)
      ? say('which-drawn')
      : say('which-turned', { place: namePlace(entry, asked) });
    return { text, note: say('tap-its-rank') };
  }
  if (!answer) return { text: '' };
  if (answer.kind === 'failure') return { text: answer.text, isFault: true };
  const [next] = answer.line;
  if (next !== undefined)
    return { text: describeMove(entry, next, cells[next]), note: summarize(entry, answer) };

  const note = answer.kind === 'score' ? summarize(entry, answer) : undefined;
  if (position.tableau.every((card) => card === null)) return { text: say('cleared'), note };
  if (answer.kind !== 'win') return { text: say(legal.size > 0 ? 'stop' : 'stuck'), note };
  if (answer.solution.verdict === 'unknown') return { text: say('undecided') };
  return {
    text: say(moves.length > 0 ? 'unwinnable-here' : 'unwinnable'),
    note: say('unwinnable-help'),
  };
}
