// A game that the server referees, as this browser keeps it: the server's last word and the moves
// not yet confirmed. It is stored with every change, and all tabs read and write the one copy.
import { isOver, parseMove, type GameEvent, type Move, type View } from '@longrun/engine';
import type { Score } from '@longrun/scoring';
import * as v from 'valibot';
import { shallowReactive, watch } from 'vue';
import {
  onStoredElsewhere,
  readStored,
  removeStored,
  listStoredKeys,
  writeStored,
} from '../storage/local.ts';
import { CountSchema, TimeSchema, VariantSchema } from '../storage/schemas.ts';

/** What the answers of `/v1/games/:id` and `/v1/matches/:id` have in common. */
export interface ServerState {
  readonly id: string;
  readonly version: number;
  readonly view: View;
  readonly score: Score;
  /** What the last move did, in the answer to that move. */
  readonly events?: readonly GameEvent[];
}

export interface KeptGame<State extends ServerState = ServerState> {
  readonly route: 'games' | 'matches';
  readonly state: State;
  /** Made after `state`, in order. Only the first can have reached the server. */
  readonly moves: readonly Move[];
  /** The moves that led to `state`, as far as this browser knows them. Redo goes by these. */
  readonly made: readonly Move[];
}

interface StoredGame extends KeptGame {
  /** Grows with each change, so that a tab can tell whether its own copy is the newer. */
  readonly revision: number;
  readonly savedAt: number;
}

const START = 'server-game.';
const KEEP_MS = 3 * 86_400_000;

export const MovesSchema: v.GenericSchema<string[], Move[]> = v.array(
  v.pipe(v.string(), v.transform(parseMove)),
);

const StateSchema = v.looseObject({
  id: v.string(),
  version: CountSchema,
  view: v.looseObject({
    variant: VariantSchema,
    options: v.looseObject({}),
    tableau: v.array(v.looseObject({ state: v.string() })),
    wastePile: v.array(v.string()),
    legalMoves: MovesSchema,
  }),
  score: v.looseObject({ total: v.number(), lines: v.array(v.unknown()), next: v.looseObject({}) }),
});

const StoredSchema = v.object({
  route: v.picklist(['games', 'matches']),
  state: v.custom<ServerState>((state) => v.is(StateSchema, state)),
  moves: MovesSchema,
  made: MovesSchema,
  revision: CountSchema,
  savedAt: TimeSchema,
});

/** This tab's copies, which also serve where storage is full or blocked. */
const copies = shallowReactive(new Map<string, StoredGame>());

function readFromStorage(id: string): StoredGame | null {
  return readStored(START + id, (data) => v.parse(StoredSchema, data));
}

/** The game with whatever another tab has just added to it. */
export function loadKeptGame(id: string): StoredGame | null {
  const stored = readFromStorage(id);
  if (stored && stored.revision > (copies.get(id)?.revision ?? 0)) copies.set(id, stored);
  return copies.get(id) ?? null;
}

/** This tab's copy, for a computed value to follow. */
export function followKeptGame(id: string): KeptGame | null {
  return copies.get(id) ?? null;
}

export function loadKeptGames(): StoredGame[] {
  const ids = [...copies.keys(), ...listStoredKeys(START).map((key) => key.slice(START.length))];
  return [...new Set(ids)].flatMap((id) => loadKeptGame(id) ?? []);
}

export function keepGame(game: KeptGame): void {
  const { id } = game.state;
  const stored = { ...game, revision: (copies.get(id)?.revision ?? 0) + 1, savedAt: Date.now() };
  copies.set(id, stored);
  writeStored(START + id, stored);
}

/** Takes a state that the server gave. Unsent moves come first: sending them sorts things out. */
export function keepState(route: KeptGame['route'], state: ServerState): void {
  const kept = loadKeptGame(state.id);
  if (kept && (kept.moves.length > 0 || kept.state.version > state.version)) return;
  const made = kept?.state.version === state.version ? kept.made : [];
  keepGame({ route, state, moves: [], made });
}

export function forgetKeptGame(id: string): void {
  copies.delete(id);
  removeStored(START + id);
}

/** The server has all of these, and gives them again when asked. */
export function forgetIdleGames(): void {
  for (const { state, moves, savedAt } of loadKeptGames()) {
    if (moves.length === 0 && Date.now() - savedAt > KEEP_MS) forgetKeptGame(state.id);
  }
}

export function onGameFinished(listener: () => void): void {
  const countFinished = (): number =>
    [...copies.values()].filter(({ state }) => isOver(state.view.status)).length;
  watch(countFinished, (after, before) => after > before && listener());
}

export function onGameKeptElsewhere(listener: (id: string) => void): void {
  onStoredElsewhere((key) => {
    if (key.startsWith(START)) listener(key.slice(START.length));
  });
}

onGameKeptElsewhere((id) => {
  if (readFromStorage(id)) loadKeptGame(id);
  else copies.delete(id);
});
