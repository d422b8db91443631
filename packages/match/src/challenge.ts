// A try at a challenge is a past game like any other, and its id holds the challenge's number and
// goal. So what was met goes wherever the history goes, and is judged from the game's own moves.
import { fromRecord, GameError, type GameRecord } from '@longrun/engine';
import { goalProgress, type ChallengeGoal } from '@longrun/scoring';

export interface ChallengeKey {
  readonly number: number;
  readonly goal: ChallengeGoal;
}

export interface MetChallenge<Past> extends ChallengeKey {
  /** The first game that met it. */
  readonly game: Past;
}

/** The order in which an id lists a goal's values. It is a stored format. */
const FIELDS: Record<ChallengeGoal['kind'], readonly string[]> = {
  run: ['length'],
  runs: ['count', 'length'],
  stock: ['cards'],
  first: ['part'],
  sprint: ['cards', 'draws'],
  rank: ['rank', 'count'],
  coach: ['score'],
};

const ID = /^challenge\.([1-9]\d{0,15})\.([\w-]+)\./;

/** `challenge.7.sprint_14_6.k3x`, where `attempt` tells one try from another. */
export function nameChallengeGame({ number, goal }: ChallengeKey, attempt: string): string {
  const values = FIELDS[goal.kind].map((name) => (goal as Record<string, string | number>)[name]);
  return `challenge.${number}.${[goal.kind, ...values].join('_')}.${attempt}`;
}

/** Null for the id of any other game. */
export function readChallengeKey(id: string): ChallengeKey | null {
  const [, number, code = ''] = ID.exec(id) ?? [];
  const [kind = '', ...values] = code.split('_');
  if (!Object.hasOwn(FIELDS, kind)) return null;
  const fields = FIELDS[kind as ChallengeGoal['kind']].map((name, index) => [
    name,
    name === 'rank' ? values[index] : Number(values[index]),
  ]);
  return { number: Number(number), goal: { kind, ...Object.fromEntries(fields) } as ChallengeGoal };
}

function isMetBy(record: GameRecord, goal: ChallengeGoal): boolean {
  try {
    return goalProgress(fromRecord(record), goal).status === 'met';
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

/** Each challenge that one of these past games meets, once, in the games' order. */
export function listMetChallenges<
  Past extends { readonly id: string; readonly record: GameRecord | null },
>(games: readonly Past[]): MetChallenge<Past>[] {
  const met = new Map<number, MetChallenge<Past>>();
  for (const game of games) {
    const key = readChallengeKey(game.id);
    if (key && !met.has(key.number) && game.record && isMetBy(game.record, key.goal))
      met.set(key.number, { ...key, game });
  }
  return [...met.values()];
}
