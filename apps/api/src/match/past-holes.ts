// A round's finished holes lie apart from its row, in one key for each seat, which is written only
// when that seat ends a hole. So a move writes as little as in a race.
import type { Match, MatchRecord, PastHole } from '@longrun/match';

const PAST = 'past:';

type Past = readonly PastHole[];

function mapPast(match: Match | undefined): Map<string, Past> {
  const seats = match?.kind === 'round' ? match.seats : [];
  return new Map(
    seats.flatMap(({ number, past }) => (past?.length ? [[`${PAST}${number}`, past]] : [])),
  );
}

export function savePastHoles(kv: SyncKvStorage, before: Match | undefined, after: Match): void {
  const [stored, present] = [mapPast(before), mapPast(after)];
  for (const [key, past] of present) if (stored.get(key) !== past) kv.put(key, past);
  for (const key of stored.keys()) if (!present.has(key)) kv.delete(key);
}

export function withoutPastHoles(record: MatchRecord): MatchRecord {
  if (record.kind !== 'round') return record;
  return { ...record, seats: record.seats.map((seat) => ({ ...seat, past: [] })) };
}

export function withPastHoles(kv: SyncKvStorage, match: Match): Match {
  if (match.kind !== 'round') return match;
  const stored = new Map(kv.list<Past>({ prefix: PAST }));
  const seats = match.seats.map((seat) => {
    const past = stored.get(`${PAST}${seat.number}`);
    return past ? { ...seat, past } : seat;
  });
  return { ...match, seats };
}
