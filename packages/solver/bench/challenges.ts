import { goalProgress } from '@longrun/scoring';
import { isCard, play, view, type Game, type TableMove } from '@longrun/engine';
import { challenge, meets, solve, type Challenge } from '../src/index.ts';
import { greedy, type Player } from '../test/players.ts';
import { round, Timings } from './timings.ts';

/** Takes any card that fits, by a count that owes nothing to the challenge's own choices. */
const careless: Player = ({ legalMoves, cardsLeft, stock }) => {
  const cards = legalMoves.filter(isCard);
  return cards[(cardsLeft * 7 + stock * 3) % cards.length] ?? legalMoves[0];
};

/** One try without an undo. The player keeps from clearing the wrong part first, as anyone would. */
function meetsAtOnce({ game: opening, goal }: Challenge, player: Player): boolean {
  let game: Game = opening;
  while (goalProgress(game, goal).status === 'open') {
    const seen = view(game);
    const isSafe = (move: TableMove): boolean =>
      goal.kind !== 'first' || goalProgress(play(game, move), goal).status !== 'missed';
    const move = player({ ...seen, legalMoves: seen.legalMoves.filter(isSafe) });
    game = play(game, move ?? 'resign');
  }
  return meets(game, goal);
}

function rate(made: readonly Challenge[]): object {
  const share = (player: Player): number =>
    round((100 * made.filter((one) => meetsAtOnce(one, player)).length) / made.length);
  return { made: made.length, 'careless %': share(careless), 'greedy %': share(greedy) };
}

/** Makes `count` challenges of each level. The baseline is `solve` on each one's deal. */
export function run(count = 300): void {
  const all: Challenge[] = [];
  console.log('Challenges, and how often two fair players meet them at the first try.');
  console.table(
    ['easy', 'medium', 'hard'].map((level, index) => {
      const [making, solving] = [new Timings(), new Timings()];
      const made = Array.from({ length: count }, (_, turn) =>
        making.measure(() => challenge(3 * turn + index + 1)),
      );
      for (const { game } of made) solving.measure(() => solve(game));
      all.push(...made);
      const solveMs = solving.spread()['median ms'];
      return { level, ...rate(made), ...making.spread(), 'solve, median ms': solveMs };
    }),
  );
  const name = ({ goal, level }: Challenge): string => `${goal.kind}, ${level}`;
  console.table(
    [...new Set(all.map(name))]
      .sort()
      .map((goal) => ({ goal, ...rate(all.filter((one) => name(one) === goal)) })),
  );
}
