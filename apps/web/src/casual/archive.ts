// Moves finished games from their own keys into the history. Every step is safe to repeat, so a
// reload or a second tab at any moment still counts a game exactly once.
import { newGame, type Game } from '@longrun/engine';
import { isFinished } from '@longrun/match';
import { resultOf, shareOfPar, strokesOverPar, type Par } from '@longrun/scoring';
import { dealLink } from '../links/link.ts';
import { dialog, screen } from '../shell/navigation.ts';
import { warn } from '../shell/warnings.ts';
import { askSolver } from '../solver/ask.ts';
import { addToHistory, findPastSighting } from '../storage/history.ts';
import { readGameFields, type PastGame } from '../storage/past-game.ts';
import { forgetGame, loadGames, type SavedGame } from '../storage/saved-game.ts';
import { casual, changeGame, isUntouched } from './casual-game.ts';
import { dealAgain } from './dealing.ts';
import { wasTaken } from './next-deal.ts';

let lastPar: { link: string; par: Promise<Par> } | undefined;

/** The end screen and the history ask for the same par, so the last answer is kept. */
export function findPar({ setup }: Game): Promise<Par> {
  const link = dealLink(setup);
  if (lastPar?.link !== link) {
    lastPar = { link, par: askSolver('bestScore', newGame(setup)) };
    lastPar.par.catch(() => (lastPar = undefined));
  }
  return lastPar.par;
}

/** A finished game as the history keeps it. */
export function toPastGame(saved: SavedGame, par?: Par | null): PastGame {
  const { id, game, fresh, helped, seconds, playedAt } = saved;
  const known = { id, fresh, helped, seconds, finishedAt: playedAt, daily: null };
  const result = resultOf(game);
  return {
    ...known,
    ...readGameFields(game),
    shareOfPar: par ? shareOfPar(game.setup, result, par) : null,
    overPar: (par && strokesOverPar(game.setup, result, par)) ?? undefined,
  };
}

async function addShare(saved: SavedGame): Promise<void> {
  const { id, game } = saved;
  // Without the solver the game keeps its key, and its share is tried again later.
  const par = await findPar(game).catch(() => null);
  if (!par) return;
  await addToHistory(toPastGame(saved, par));
  if (id === casual.value.id) changeGame({ archived: true });
  else forgetGame(id);
}

/** Resolves once the results are in the history; their shares of par follow. */
export async function archiveFinished(): Promise<void> {
  const inHand = casual.value;
  // The game in hand may have no key, if localStorage is full.
  const games = [inHand, ...loadGames().filter(({ id }) => id !== inHand.id)];
  const report = ({ message }: Error): void => warn(message);
  for (const saved of games.filter(isFinished).reverse()) {
    if (!saved.archived)
      await addToHistory(toPastGame(saved)).then(() => void addShare(saved).catch(report), report);
    else if (saved.id !== casual.value.id) forgetGame(saved.id);
  }
}

/** Makes the game in hand practice if the history has an earlier game on its cards. */
export async function judgeByHistory(): Promise<void> {
  const { id, game, fresh } = casual.value;
  if (!fresh || isFinished({ game })) return;
  const seenIn = await findPastSighting(game, id);
  if (!seenIn || id !== casual.value.id) return;
  // Another device has had this starter. The player asked for a new deal, so they get one.
  const inView = screen.value.name === 'casual' && !dialog.value;
  if (inView && wasTaken(game.setup.deal) && isUntouched(casual.value)) await dealAgain();
  else changeGame({ fresh: false, seenIn });
}
