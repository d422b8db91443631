// The coach in a seat of a race. It is given its view and nothing else, like anyone.
import { isCard, view, type Move, type View } from '@longrun/engine';
import { countVersion, isFinished, isRace } from '@longrun/match';
import type { Match, RaceSeat, Strength } from '@longrun/match';
import type { Env } from '../env.ts';
import { logFailure } from '../log.ts';
import { askSolver } from '../solver/ask.ts';

/** The usual time over a move, and the share of moves made without thought. */
const STYLES: Record<Strength, { pauseMs: number; careless: number }> = {
  gentle: { pauseMs: 3200, careless: 1 },
  steady: { pauseMs: 2300, careless: 0.3 },
  sharp: { pauseMs: 1500, careless: 0 },
};

/** Once the people in a live race have finished, they are not kept waiting. */
const HURRIED_MS = 120;
const RHYTHM = [1, 0.7, 1.3, 0.6, 0.9, 1.6, 0.9];

export interface CoachTurn {
  readonly seat: RaceSeat;
  readonly strength: Strength;
  readonly at: number;
}

/** The next move that a coach owes, if any. */
export function findCoachTurn(match: Match): CoachTurn | null {
  if (!isRace(match) || !match.started || match.over) return null;
  if (match.seats.every(({ coach }) => coach === null)) return null;
  const hurried = match.seats.every(({ coach, play }) => coach !== null || isFinished(play));
  const turns = match.seats.flatMap((seat) => {
    const { coach: strength, play } = seat;
    if (strength === null || isFinished(play)) return [];
    const beat = RHYTHM[(countVersion(play) + seat.number) % RHYTHM.length] ?? 1;
    const pause = hurried ? HURRIED_MS : Math.round(STYLES[strength].pauseMs * beat);
    return [{ seat, strength, at: Math.max(play.lastTurn.at, match.startsAt ?? 0) + pause }];
  });
  return turns.sort((a, b) => a.at - b.at)[0] ?? null;
}

function pickCarelessly({ legalMoves }: View): Move | undefined {
  const cards = legalMoves.filter(isCard);
  return cards[Math.floor(Math.random() * cards.length)] ?? legalMoves.find((m) => m === 'draw');
}

export async function chooseCoachMove(env: Env, { seat, strength }: CoachTurn): Promise<Move> {
  const seen = view(seat.play.game);
  const quick = pickCarelessly(seen);
  if (quick && Math.random() < STYLES[strength].careless) return quick;
  // The race's clock runs on, so without the solver the coach plays what fits.
  const move = await askSolver(env, 'hint', seen, 'coach').then(
    (hint) => hint?.move,
    (error: unknown) => {
      logFailure({ code: 'coach-unadvised' }, error);
      return quick;
    },
  );
  return move ?? 'resign';
}
