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

/** Makes `count` challenges of each level. The baseline is `solve` on each one's deal. */
export function run(count = 300): void {
  const groups = new Map<string, { made: Challenge[]; making: Timings; solving: Timings }>();
  const enter = (name: string): NonNullable<ReturnType<typeof groups.get>> => {
    const group = groups.get(name) ?? { made: [], making: new Timings(), solving: new Timings() };
    return groups.set(name, group).get(name) ?? group;
  };
  const kinds = new Map<string, Challenge[]>();
  for (let number = 1; number <= 3 * count; number++) {
    const { made, making, solving } = enter(['easy', 'medium', 'hard'][(number - 1) % 3] ?? '');
    const one = making.measure(() => challenge(number));
    solving.measure(() => solve(one.game));
    made.push(one);
    const kind = `${one.goal.kind}, ${one.level}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), one]);
  }
  const rate = (made: Challenge[]): object => {
    const share = (player: Player): number =>
      round((100 * made.filter((one) => meetsAtOnce(one, player)).length) / made.length);
    return { made: made.length, 'careless %': share(careless), 'greedy %': share(greedy) };
  };
  console.log('Challenges, and how often two fair players meet them at the first try.');
  console.table(
    [...groups].map(([level, { made, making, solving }]) => ({
      level,
      ...rate(made),
      ...making.spread(),
      'solve, median ms': solving.spread()['median ms'],
    })),
  );
  console.table([...kinds.keys()].sort().map((goal) => ({ goal, ...rate(kinds.get(goal) ?? []) })));
}
