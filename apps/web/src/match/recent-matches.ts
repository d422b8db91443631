// The matches that this browser has sat in, so that a challenge can be found again without its link.
import { findCourse, type CourseId, type MatchView } from '@longrun/match';
import * as v from 'valibot';
import { readStored, writeStored } from '../storage/local.ts';
import { hasSoundRules, RulesSchema, TimeSchema, VariantSchema } from '../storage/schemas.ts';
import { findChoice } from './matches.ts';

const KEY = 'matches';
const MOST_KEPT = 5;
/** A challenge lasts a day, and its places are worth finding on the next. */
const CHALLENGE_KEPT_MS = 2 * 86_400_000;

const RecentSchema = v.object({
  id: v.string(),
  style: v.picklist(['live', 'leisure', 'table']),
  variant: VariantSchema,
  rules: v.optional(RulesSchema),
  course: v.optional(v.custom<CourseId>((course) => findCourse(course) !== undefined)),
  at: TimeSchema,
});

export type RecentMatch = v.InferOutput<typeof RecentSchema>;

/** Latest first. */
export function listRecentMatches(): RecentMatch[] {
  const schema = v.object({
    matches: v.array(
      v.pipe(
        RecentSchema,
        v.check((match) => hasSoundRules(match)),
      ),
    ),
  });
  return readStored(KEY, (data) => v.parse(schema, data).matches) ?? [];
}

export function forgetMatch(id: string): void {
  writeStored(KEY, { matches: listRecentMatches().filter((other) => other.id !== id) });
}

export function rememberMatch(match: MatchView): void {
  const { id } = match;
  const known = listRecentMatches();
  if (known.some((other) => other.id === id)) return;
  const latest = { id, ...findChoice(match), at: Date.now() };
  const matches = [latest, ...known].filter(
    ({ style, at }, index) =>
      index < MOST_KEPT || (style === 'leisure' && latest.at - at < CHALLENGE_KEPT_MS),
  );
  writeStored(KEY, { matches });
}
