// How each kind of match is opened.
import { newGame, randomDeal, variantOf, type Game, type NewGame } from '@longrun/engine';
import { openOwn, openRace, openRound, openTable } from '@longrun/match';
import type { Actor, ChallengeKey, CourseId, MatchView, Race, Solo, Step } from '@longrun/match';
import type { Difficulty } from '@longrun/solver';
import type { Env } from '../env.ts';
import { unknownToken } from '../player/players.ts';
import { Problem, unwrapOutcome } from '../problem.ts';
import { newToken, sha256 } from '../token.ts';
import { ANONYMOUS, type Caller } from './access.ts';
import { newMatchCode, findReferee } from './address.ts';
import { viewGame, type GameState } from './game-state.ts';
import { findWinnableDeal } from './winnable.ts';

export interface WantedGame extends NewGame {
  readonly winnable?: boolean | undefined;
  readonly difficulty?: Difficulty | undefined;
  readonly private?: boolean | undefined;
}

interface WantedPace {
  readonly pace?: Race['pace'] | undefined;
  readonly expected?: number | undefined;
}

interface WantedRound extends WantedPace {
  readonly kind: 'round';
  readonly course: CourseId;
  readonly solo?: boolean | undefined;
}

export type WantedMatch =
  (WantedGame & WantedPace & { readonly kind: 'solo' | 'table' | 'race' }) | WantedRound;

function findSource({
  deal,
  board,
  difficulty,
  winnable = difficulty !== undefined,
}: WantedGame): Solo['source'] {
  if ((deal ?? board) !== undefined) return 'chosen';
  return winnable ? 'winnable' : 'random';
}

export async function dealGame(env: Env, wanted: WantedGame): Promise<Game> {
  // The options are checked before the solver is asked.
  const game = newGame(wanted);
  const { difficulty } = wanted;
  if (findSource(wanted) === 'winnable')
    return newGame({ ...wanted, deal: await findWinnableDeal(env, game.setup, difficulty) });
  if (difficulty === undefined) return game;
  const detail =
    '“difficulty” chooses a winnable deal, so it cannot go with a deal, a board or “winnable”: false.';
  throw new Problem('invalid-request', detail, { field: 'difficulty' });
}

/** Null if the player has been erased, or has this daily or weekly already. */
export async function openMatch(env: Env, step: Step, caller: Caller): Promise<MatchView | null> {
  return unwrapOutcome(await findReferee(env, step.match.id).open(step, caller));
}

/** A game under /v1/games. Without a player, it gets a token of its own. */
export async function startGame(
  env: Env,
  wanted: WantedGame,
  { player, tokenHash }: Caller,
  challenge?: ChallengeKey,
): Promise<GameState & { token?: string }> {
  const terms = {
    kind: 'solo',
    source: findSource(wanted),
    ...(challenge && { challenge }),
    difficulty: wanted.difficulty,
  } as const;
  const game = await dealGame(env, wanted);
  const step = openOwn(crypto.randomUUID(), player ?? ANONYMOUS, game, terms, Date.now());
  const token = player ? null : newToken('game');
  const opened = await openMatch(env, step, {
    player,
    tokenHash: token ? await sha256(token) : tokenHash,
  });
  if (!opened) throw unknownToken();
  return { ...(token && { token }), ...viewGame(step.match as Solo, Date.now()) };
}

function planRound({ course, solo, pace, expected }: WantedRound, host: Actor): Step {
  if (solo && (pace ?? expected) !== undefined) {
    const detail = 'A round played alone has no pace and expects nobody.';
    throw new Problem('bad-options', detail, { field: pace ? 'pace' : 'expected' });
  }
  const terms = { pace: pace ?? 'live', expected, solo };
  return openRound(newMatchCode(), host, { course, number: randomDeal() }, terms, Date.now());
}

async function planMatch(env: Env, wanted: WantedMatch, host: Actor): Promise<Step> {
  if (wanted.kind === 'round') return planRound(wanted, host);
  const { kind, pace = 'live', expected, winnable = true } = wanted;
  if (kind === 'table' && variantOf(wanted.variant).stock === 0) {
    const detail = 'A draw passes the turn at a table, so its game needs a stock.';
    throw new Problem('bad-options', detail, { field: 'variant' });
  }
  const game = await dealGame(env, {
    ...wanted,
    winnable,
    ...(kind === 'table' && { undo: false }),
  });
  if (kind === 'race') return openRace(newMatchCode(), host, game, { pace, expected }, Date.now());
  if (kind === 'table') return openTable(newMatchCode(), host, game, Date.now());
  const source = findSource({ ...wanted, winnable });
  const terms = { kind, source, difficulty: wanted.difficulty, private: wanted.private };
  return openOwn(crypto.randomUUID(), host, game, terms, Date.now());
}

export async function startMatch(env: Env, wanted: WantedMatch, host: Actor): Promise<MatchView> {
  const step = await planMatch(env, wanted, host);
  const opened = await openMatch(env, step, { player: host, tokenHash: null });
  if (opened) return opened;
  throw unknownToken();
}
