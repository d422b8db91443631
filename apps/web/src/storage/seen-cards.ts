// The cards of the latest games played or reviewed, so that a deal can be judged as it is dealt.
// Older games are found in the history, which takes a moment.
import type { Game, VariantId } from '@longrun/engine';
import { cardsKey, listRevealingKeys } from '@longrun/match';
import * as v from 'valibot';
import { readStored, writeStored } from './local.ts';
import { VariantSchema } from './schemas.ts';

const KEY = 'seen';
const MOST_KEPT = 200;

const SeenSchema = v.object({ cards: v.array(v.tuple([v.string(), VariantSchema])) });

function readSeen(): [cards: string, variant: VariantId][] {
  return readStored(KEY, (data) => v.parse(SeenSchema, data).cards) ?? [];
}

/** The variant in which the player lately saw this game's cards. */
export function findRecentSighting(game: Game): VariantId | undefined {
  const keys = listRevealingKeys(game);
  return readSeen().find(([cards]) => keys.includes(cards))?.[1];
}

export function noteCardsSeen(game: Game): void {
  const seen = readSeen();
  const key = cardsKey(game);
  if (seen.some(([cards]) => cards === key)) return;
  const cards = [...seen, [key, game.setup.variant]];
  writeStored(KEY, { cards: cards.slice(-MOST_KEPT) });
}
