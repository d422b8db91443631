// The game on this tab's table, kept in storage and in step with other tabs that show it.
import { playAll, type Game, type Move } from '@longrun/engine';
import { abandon, cardsKey, isUnderWay, listRevealingKeys, withHelp } from '@longrun/match';
import { computed, shallowRef, type ComputedRef } from 'vue';
import { show } from '../shell/navigation.ts';
import {
  forgetGame,
  loadGame,
  loadGames,
  noteGameShown,
  onGameSavedElsewhere,
  saveGame,
  type SavedGame,
} from '../storage/saved-game.ts';
import { findRecentSighting, noteCardsSeen } from '../storage/seen-cards.ts';

const current = shallowRef<SavedGame>();

export const casual: ComputedRef<SavedGame> = computed(() => current.value as SavedGame);

export function isUntouched({ game, helped }: SavedGame): boolean {
  return game.moves.length === 0 && !helped;
}

/** A game that has not begun is practice if the player has seen its cards in another. */
function judgeCards(saved: SavedGame): SavedGame {
  if (!isUntouched(saved)) return saved;
  const keys = listRevealingKeys(saved.game);
  const seenIn =
    findRecentSighting(saved.game) ??
    loadGames().find((other) => !isUntouched(other) && keys.includes(cardsKey(other.game)))?.game
      .setup.variant;
  return seenIn ? { ...saved, fresh: false, seenIn } : saved;
}

export function putOnTable(saved: SavedGame): void {
  current.value = judgeCards(saved);
  saveGame(casual.value);
  noteGameShown(saved.id);
}

/** Takes over what another tab has played of this game, and tells whether there was any. */
function catchUp(): boolean {
  const own = casual.value;
  const stored = loadGame(own.id);
  if (!stored) return false;
  const behind = stored.game.moves.length > own.game.moves.length;
  current.value = {
    ...(behind ? stored : own),
    fresh: own.fresh && stored.fresh,
    helped: own.helped || stored.helped,
    seconds: Math.max(own.seconds, stored.seconds),
  };
  return behind;
}

export function changeGame(fields: Partial<SavedGame>): void {
  catchUp();
  current.value = { ...casual.value, ...fields };
  saveGame(casual.value);
}

/** Throws the engine's refusal. A tap on a table that another tab has moved on is dropped. */
export function makeMoves(moves: readonly Move[]): void {
  if (catchUp()) return;
  const before = casual.value;
  current.value = { ...before, game: playAll(before.game, moves), playedAt: Date.now() };
  saveGame(casual.value);
  if (isUntouched(before)) noteCardsSeen(before.game);
}

export function markHelped(): void {
  if (casual.value.helped) return;
  changeGame({ helped: withHelp(casual.value).helped });
  noteCardsSeen(casual.value.game);
}

/** A review shows a deal's cards and its best line, whoever played it. */
export function noteReviewed(game: Game): void {
  noteCardsSeen(game);
  current.value = judgeCards(casual.value);
}

/** Time is saved with the next move, or when the game or the page is left. */
export function countSecond(): void {
  current.value = { ...casual.value, seconds: casual.value.seconds + 1 };
}

function saveClock(): void {
  // A game without a key has been finished in another tab, and must not come back.
  if (isUnderWay(casual.value) && loadGame(casual.value.id)) changeGame({});
}

function replaceGame(next: SavedGame): void {
  if (casual.value.game.moves.length === 0 && casual.value.id !== next.id)
    forgetGame(casual.value.id);
  putOnTable(next);
  show({ name: 'casual' });
}

/** Puts a game on the table, and leaves the one in hand waiting in the picker. */
export function switchTo(next: SavedGame): void {
  catchUp();
  saveClock();
  replaceGame(loadGame(next.id) ?? next);
}

/** Puts a game on the table, and resigns the one in hand if it is under way. */
export function abandonFor(next: SavedGame): void {
  catchUp();
  if (isUnderWay(casual.value)) saveGame({ ...abandon(casual.value), playedAt: Date.now() });
  replaceGame(next);
}

/** To be called once there is a game on the table. */
export function followOtherTabs(): void {
  onGameSavedElsewhere(() => {
    catchUp();
    current.value = judgeCards(casual.value);
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) saveClock();
    else noteGameShown(casual.value.id);
  });
}
