import {
  isCard,
  newGame,
  play,
  playAll,
  legalMoves,
  toRecord,
  type Game,
  type NewGame,
} from '@longrun/engine';
import { bestScore } from '@longrun/solver';
import type { Page } from 'playwright-core';
import { dealLink } from '../src/links/link.ts';

/** Plays the first card that fits, or else draws, until neither can be done. */
export function careless(setup: NewGame): Game {
  let game = newGame(setup);
  for (;;) {
    const move = legalMoves(game).find((each) => isCard(each) || each === 'draw');
    if (!move) return game;
    game = play(game, move);
  }
}

export function perfect(setup: NewGame): Game {
  const game = newGame(setup);
  return playAll(game, bestScore(game).moves);
}

/** Opens a game as the app would have saved it, with its last `held` moves still to be made. */
export async function resume(page: Page, game: Game, held = 0): Promise<void> {
  const record = { ...toRecord(game), moves: game.moves.slice(0, game.moves.length - held) };
  const saved = {
    version: 1,
    record,
    fresh: true,
    helped: false,
    seconds: 154,
    playedAt: Date.now(),
  };
  await page.evaluate(
    (value) => {
      const gameId = Math.random().toString(36).slice(2);
      localStorage.setItem(`longrun.game.${gameId}`, JSON.stringify(value.saved));
      history.replaceState({ gameId }, '', value.link);
    },
    { saved, link: dealLink(game.setup) },
  );
  await page.reload();
  await page.locator('.tableau[aria-busy=false]').waitFor();
}

/** An export file of finished Tri Peaks games, six hours apart. */
export function historyFile(count: number): { name: string; mimeType: string; buffer: Buffer } {
  const games = Array.from({ length: count }, (_, index) => {
    const played = careless({ variant: 'tripeaks', deal: 5000 + index });
    const game = played.tableau.some(Boolean) ? play(played, 'resign') : played;
    const known = { id: `past-${index}`, finishedAt: Date.UTC(2020, 0, 1, index * 6), daily: null };
    const result = {
      won: false,
      score: 0,
      longestRun: 0,
      shareOfPar: 0.35 + ((index * 7) % 10) / 30 + (0.3 * index) / count,
    };
    return {
      ...known,
      ...game.setup,
      ...result,
      fresh: true,
      helped: false,
      record: toRecord(game),
    };
  });
  const buffer = Buffer.from(JSON.stringify({ format: 'longrun-history', version: 1, games }));
  return { name: 'longrun.json', mimeType: 'application/json', buffer };
}
