// The one thing that an end screen offers to try next.
import { VARIANTS, type VariantId } from '@longrun/engine';
import { statistics } from '@longrun/scoring';
import { DAILY_VARIANTS } from '@longrun/solver';
import type { Settings } from '../settings/settings.ts';
import type { PastGame } from '../storage/past-game.ts';
import { listAlike } from './meaning.ts';

/** So many wins in a row bring the offer of a hard deal, and so many losses that of an easy one. */
const IN_A_ROW = 3;

export type Suggestion =
  | { readonly kind: 'review' | 'easy' | 'hard' | 'round' | 'challenge' }
  | { readonly kind: 'daily' | 'variant'; readonly variant: VariantId };

interface SuggestionContext {
  /** The date of today's dailies. */
  readonly today: string;
  /** The kind of deal that New deal gives anyway. */
  readonly deals: Settings['deals'];
}

function suggestDifficulty(game: PastGame, earlier: readonly PastGame[]): 'easy' | 'hard' | null {
  if (!game.fresh || game.daily !== null) return null;
  const alike = [...listAlike(game, earlier), game];
  if (game.won) return statistics(alike).winStreak % IN_A_ROW === 0 ? 'hard' : null;
  const losses = alike.length - 1 - alike.findLastIndex(({ won }) => won);
  return losses % IN_A_ROW === 0 ? 'easy' : null;
}

export function suggestNext(
  game: PastGame,
  earlier: readonly PastGame[],
  { today, deals }: SuggestionContext,
): Suggestion {
  const difficulty = suggestDifficulty(game, earlier);
  if (difficulty && difficulty !== deals) return { kind: difficulty };
  if (!game.won && game.record) return { kind: 'review' };

  const games = [...earlier, game];
  // The server's day may be ahead of the device's.
  const played = new Set(
    games.filter(({ daily }) => daily !== null && daily >= today).map(({ variant }) => variant),
  );
  const daily = [game.variant, ...DAILY_VARIANTS].find(
    (id) => DAILY_VARIANTS.includes(id) && !played.has(id),
  );
  if (daily && game.daily !== null) return { kind: 'daily', variant: daily };

  const known = new Set(games.map(({ variant }) => variant));
  const variant = VARIANTS.find(({ id }) => !known.has(id))?.id;
  const offers: Suggestion[] = [
    ...(daily && played.size === 0 ? [{ kind: 'daily', variant: daily } as const] : []),
    { kind: 'challenge' },
    ...(variant ? [{ kind: 'variant', variant } as const] : []),
    { kind: 'round' },
  ];
  // They take turns, so that none is pressed on the player.
  return offers[earlier.filter(({ won }) => won).length % offers.length] as Suggestion;
}
