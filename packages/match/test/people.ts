import { apply, type Action, type Actor, type Match, type Step } from '../src/index.ts';

export const ADA = { id: 'id-of-ada', name: 'Ada' };
export const BO = { id: 'id-of-bo', name: 'Bo' };
export const CY = { id: 'id-of-cy', name: 'Cy' };

export function take(match: Match, actor: Actor, action: Action, now = 0): Step {
  const step = apply(match, actor, action, now);
  if ('refusal' in step) throw new Error(`Refused: ${step.refusal.code}`);
  return step;
}

export function refusalOf(match: Match, actor: Actor, action: Action, now = 0): string | null {
  const step = apply(match, actor, action, now);
  return 'refusal' in step ? step.refusal.code : null;
}

export function seat(match: Match, ...actors: Actor[]): Match {
  return actors.reduce((before, actor) => take(before, actor, { type: 'join' }).match, match);
}

export const START = { type: 'start', countdownMs: 0 } as const;

export function crowd(count: number): Actor[] {
  return Array.from({ length: count }, (_, n) => ({ id: `id-of-${n}`, name: `Player ${n}` }));
}
