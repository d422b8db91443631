import { newGame, playAll, type Move } from '@longrun/engine';
import { expect, test } from 'vitest';
import { goalProgress, type ChallengeGoal } from './goal.ts';

// Each column can be played from its end: the first on the waste, the second on the first draw.
const opening = newGame({
  variant: 'golf-relaxed',
  jokers: 1,
  board: `Talon: 7D KD KH KS QD QH QS JD JH JS TD TH TS 9D 9H 9S
Foundations: AC
6C 5C 4C 3C 2C
QC JC TC 9C 8C
AD AH AS 2D 2H
2S 3D 3H 3S 4D
4H 4S 5D 5H 5S
6D 6H 6S 7C 7H
7S 8D 8H 8S KC`,
});
const [LEFT, SECOND] = ['2C 3C 4C 5C 6C', 'draw 8C 9C TC JC QC'];

function track(goal: ChallengeGoal, line: string): string {
  const moves = line.split(' ').filter(Boolean) as Move[];
  const { status, done, target, drawsLeft } = goalProgress(playAll(opening, moves), goal);
  return `${status} ${done}/${target}${drawsLeft === null ? '' : ` ${drawsLeft}`}`;
}

const RUN = { kind: 'run', length: 5 } as const;
const SPRINT = { kind: 'sprint', cards: 8, draws: 1 } as const;

test.for<[ChallengeGoal, string, string]>([
  [RUN, '', 'open 0/5'],
  [RUN, '2C 3C draw 8C', 'open 1/5'],
  [RUN, `${LEFT} draw resign`, 'met 5/5'],
  [RUN, `${LEFT} undo`, 'open 4/5'],
  [RUN, `joker ${LEFT}`, 'missed 5/5'],
  [RUN, `joker undo ${LEFT}`, 'met 5/5'],
  [RUN, '2C resign', 'missed 1/5'],
  [{ kind: 'run', length: 35 }, '2C draw', 'missed 0/35'],
  [{ kind: 'runs', count: 2, length: 2 }, LEFT, 'open 1/2'],
  [{ kind: 'runs', count: 2, length: 5 }, `${LEFT} ${SECOND}`, 'met 2/2'],
  [{ kind: 'stock', cards: 15 }, LEFT, 'open 5/35 1'],
  [{ kind: 'stock', cards: 15 }, 'draw draw', 'missed 0/35 0'],
  [{ kind: 'first', part: 0 }, `${LEFT} ${SECOND}`, 'met 5/5'],
  [{ kind: 'first', part: 1 }, `${LEFT} ${SECOND}`, 'missed 5/5'],
  [{ kind: 'first', part: 1 }, `${LEFT} undo ${SECOND}`, 'met 5/5'],
  [SPRINT, `${LEFT} draw 8C`, 'open 6/8 0'],
  [SPRINT, `${LEFT} ${SECOND} draw`, 'met 8/8 0'],
  [SPRINT, `${LEFT} draw 8C draw`, 'missed 6/8 0'],
  [{ kind: 'rank', rank: '7', count: 1 }, 'draw', 'open 0/1'],
  [{ kind: 'rank', rank: '3', count: 1 }, '2C 3C', 'met 1/1'],
  [{ kind: 'coach', score: 60 }, '2C 3C', 'open 60/60'],
  [{ kind: 'coach', score: 60 }, '2C 3C 4C', 'met 120/60'],
  [{ kind: 'coach', score: 60 }, '2C 3C 4C undo 4C', 'open -280/60'],
  [{ kind: 'coach', score: -1 }, '', 'open 0/-1'],
])('%j after “%s” is %s', ([goal, line, progress]) => {
  expect(track(goal, line)).toBe(progress);
});

test.for([null, 'run', { kind: 'run' }, { kind: 'fly' }, { kind: 'first', part: 7 }])(
  '%j is refused as a goal',
  (goal) => {
    expect(() => goalProgress(opening, goal as ChallengeGoal)).toThrow('A goal is');
  },
);
