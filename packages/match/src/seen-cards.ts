// When two games are on the same cards, so that the second is practice.
import { formatBoard, newGame, rulesOf, variantOf, VARIANTS } from '@longrun/engine';
import type { Card, Game, Variant, VariantId } from '@longrun/engine';

/** In dealing order, which is the same under every layout. */
function listDeck({ board }: Game): (Card | null)[] {
  return [...board.tableau, board.waste, ...board.stock];
}

function nameDeck(deck: readonly (Card | null)[]): string {
  return `deck ${deck.join('')}`;
}

/** The `cardsKey` that the deck has when a variant with a stock deals it. */
function nameDealtDeck({ slots, lines }: Variant, deck: readonly (Card | null)[]): string {
  const tableau = lines.flat().map((slot) => deck[slot]);
  return [...deck.slice(slots.length + 1), deck[slots.length], ...tableau].join('');
}

/**
 * Names the cards of a deal and where they lie, however the deal was reached. A house layout can
 * show any part of a deck, so there it names the deck alone.
 */
export function cardsKey(game: Game): string {
  if (game.setup.rules?.layout) return nameDeck(listDeck(game));
  return formatBoard(game).replace(/\w+:|\s/g, '');
}

/**
 * The keys of the games that give this one's cards away, its own first. Open Tri Peaks gives Tri
 * Peaks away, and a house layout gives away, and is given away by, any game dealt from its deck.
 */
export function listRevealingKeys(game: Game): string[] {
  const deck = listDeck(game);
  if (rulesOf(game.setup).stock === 0) return [cardsKey(game)];
  const presets = game.setup.rules?.layout ? VARIANTS.filter(({ stock }) => stock > 0) : [];
  const dealt = presets.map((variant) => nameDealtDeck(variant, deck));
  return [...new Set([cardsKey(game), nameDeck(deck), ...dealt])];
}

/** The variants that lay a deal out as this one does, itself included. */
export function variantsAlike(variant: VariantId): VariantId[] {
  const layOut = (id: VariantId): string => cardsKey(newGame({ variant: id, deal: 1 }));
  const key = layOut(variantOf(variant).id);
  return VARIANTS.map(({ id }) => id).filter((id) => layOut(id) === key);
}
