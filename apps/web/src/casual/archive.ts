// Moves finished games from their own keys into the history. Every step is safe to repeat, so a
// reload or a second tab at any moment still counts a game exactly once.
import { newGame, type Game } from '@longrun/engine';
import { resultOf, shareOfPar, type Par } from '@longrun/scoring';
import { messageOf } from '../format.ts';
import { dealLink } from '../links/link.ts';
import { askSolver } from '../solver/ask.ts';
import { addToHistory } from '../storage/history.ts';
import { factsOf } from '../storage/past-game.ts';
import { forgetGame, isFinished, loadGames, type SavedGame } from '../storage/saved-game.ts';
import { warn } from '../shell/warnings.ts';
import { casual } from './casual-game.ts';

let lastPar: { link: string; par: Promise<Par> } | undefined;

/** The end screen and the history ask for the same par, so the last answer is kept. */
export function parOf({ setup }: Game): Promise<Par> {
  const link = dealLink(setup);
  if (lastPar?.link !== link) {
    lastPar = { link, par: askSolver('bestScore', newGame(setup)) };
    lastPar.par.catch(() => (lastPar = undefined));
  }
  return lastPar.par;
}

function addFinished(saved: SavedGame, share: number | null = null): Promise<void> {
  const { id, game, fresh, helped, seconds, playedAt } = saved;
  const known = { id, fresh, helped, seconds, finishedAt: playedAt, daily: null };
  return addToHistory({ ...known, ...factsOf(game), shareOfPar: share });
}

async function addShare(saved: SavedGame): Promise<void> {
  const { id, game } = saved;
  // Without the solver the game keeps its key, and its share is tried again later.
  const par = await parOf(game).catch(() => null);
  if (!par) return;
  const share = shareOfPar(game.setup.variant, resultOf(game), par);
  if (share !== null) await addFinished(saved, share);
  if (id !== casual.value.id) forgetGame(id);
}

/** Resolves once the results are in the history; their shares of par follow. */
export async function archiveFinished(): Promise<void> {
  const inHand = casual.value;
  // The game in hand may have no key, if localStorage is full.
  const games = [inHand, ...loadGames().filter(({ id }) => id !== inHand.id)];
  const report = (error: unknown): void => warn(messageOf(error));
  for (const saved of games.filter(isFinished).reverse()) {
    await addFinished(saved).then(() => void addShare(saved).catch(report), report);
  }
}
