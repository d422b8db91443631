import type { MatchView } from '@longrun/match';
import * as v from 'valibot';
import { CountSchema } from '../storage/schemas.ts';

/** What tells a match from any other message. A newer server may send more. */
const PushedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    revision: CountSchema,
    status: v.picklist(['waiting', 'playing', 'over']),
    seats: v.array(v.looseObject({ seat: CountSchema, name: v.string() })),
  }),
);

/** Null for a socket's message that is no match. */
export function readPushedMatch(message: unknown): MatchView | null {
  const read = v.safeParse(PushedSchema, message);
  return read.success ? (read.output as unknown as MatchView) : null;
}
