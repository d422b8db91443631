// The game on this tab's table, and every way it changes.
import { newGame, play, playAll, variantOf } from '@longrun/engine';
import type { Game, Move, Setup, VariantId } from '@longrun/engine';
import { computed, shallowRef, type ComputedRef } from 'vue';
import { dealLink, type Link } from '../links/link.ts';
import { show } from '../shell/navigation.ts';
import {
  beginSavedGame,
  forgetGame,
  isFinished,
  loadGame,
  loadGames,
  onGameSavedElsewhere,
  saveGame,
  type SavedGame,
} from '../storage/saved-game.ts';
import { settings } from '../settings/settings.ts';
import { takeDeal } from './next-deal.ts';

const current = shallowRef<SavedGame>();

export const casual: ComputedRef<SavedGame> = computed(() => current.value as SavedGame);

function putOnTable(saved: SavedGame): void {
  current.value = saved;
  saveGame(saved);
}

function chosenGame(variant: VariantId): Game {
  const jokers = settings.jokers[variant];
  return newGame({
    variant,
    deal: takeDeal(variant, settings.deals),
    jokers: variantOf(variant).offeredJokers.find((offered) => offered === jokers),
    undo: settings.undo,
  });
}

function isWantedBy(link: Link, setup: Setup): boolean {
  if (link.kind === 'deal') return dealLink(setup) === dealLink(link.game.setup);
  return link.kind !== 'variant' || link.variant === setup.variant;
}

/** Resumes the game that a link means, or deals it. Any other game in hand is left waiting. */
export function openFirstGame(link: Link, ownId: string | undefined): void {
  const wanted = loadGames().filter(({ game }) => isWantedBy(link, game.setup));
  const resumed =
    wanted.find(({ id }) => id === ownId) ?? wanted.find((saved) => !isFinished(saved));
  const variant = link.kind === 'variant' ? link.variant : settings.variant;
  putOnTable(
    resumed ?? beginSavedGame(link.kind === 'deal' ? link.game : chosenGame(variant), true),
  );
}

/** Takes over what another tab has played of this game, and tells whether there was any. */
function catchUp(): boolean {
  const stored = loadGame(casual.value.id);
  const behind = stored !== null && stored.game.moves.length > casual.value.game.moves.length;
  if (behind) current.value = stored;
  else if (stored?.helped && !casual.value.helped)
    current.value = { ...casual.value, helped: true };
  return behind;
}

onGameSavedElsewhere((id) => {
  if (id === current.value?.id) catchUp();
});

function change(fields: Partial<SavedGame>): void {
  current.value = { ...casual.value, ...fields };
  saveGame(casual.value);
}

/** Throws the engine's refusal. A tap on a table that another tab has moved on is dropped. */
export function makeMoves(moves: readonly Move[]): void {
  if (!catchUp()) change({ game: playAll(casual.value.game, moves), playedAt: Date.now() });
}

export function markHelped(): void {
  catchUp();
  if (!casual.value.helped) change({ helped: true });
}

/** Time is saved with the next move. */
export function countSecond(): void {
  current.value = { ...casual.value, seconds: casual.value.seconds + 1 };
}

/** Whether dealing anew would resign a game. */
export function isUnderWay(saved: SavedGame): boolean {
  return saved.game.moves.length > 0 && !isFinished(saved);
}

function leave(resign: boolean): void {
  catchUp();
  const left = casual.value;
  if (left.game.moves.length === 0) forgetGame(left.id);
  else if (resign && isUnderWay(left))
    saveGame({ ...left, game: play(left.game, 'resign'), playedAt: Date.now() });
}

function replaceWith(next: SavedGame, resign: boolean): void {
  leave(resign);
  putOnTable(next);
  show({ name: 'casual' });
}

export function dealGame(game: Game): void {
  replaceWith(beginSavedGame(game, true), true);
}

/** A new deal of a variant, with the options chosen in the picker. */
export function dealChosen(variant: VariantId): void {
  dealGame(chosenGame(variant));
}

/** A new deal of the game on the table, with its options. */
export function dealAgain(): void {
  const { variant, jokers, undo } = casual.value.game.setup;
  dealGame(newGame({ variant, jokers, undo, deal: takeDeal(variant, settings.deals) }));
}

/** The same deal again, from the start or from after some moves. */
export function retry(moves: readonly Move[] = []): void {
  const { game, fresh, helped } = casual.value;
  const untouched = fresh && !helped && game.moves.length === 0;
  replaceWith(beginSavedGame(playAll(newGame(game.setup), moves), untouched), true);
}

/** Puts a game on the table, and leaves the one in hand waiting in the picker. */
export function switchTo(saved: SavedGame): void {
  replaceWith(saved, false);
}
