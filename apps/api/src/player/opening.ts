import { formatBoard, type Game, type VariantId } from '@longrun/engine';
import { variantsAlike } from '@longrun/match';
import { sha256 } from '../token.ts';

const alike = new Map<VariantId, VariantId[]>();

/**
 * The names by which D1 knows a deal's cards. New games are stored under the first, which is the
 * same for every variant that lays the cards out alike. 0.1.0 stored each under its own variant's.
 */
export function hashOpenings(game: Game): Promise<string[]> {
  const { variant } = game.setup;
  const variants = alike.get(variant) ?? variantsAlike(variant);
  alike.set(variant, variants);
  const board = formatBoard(game);
  return Promise.all(variants.map((id) => sha256(`${id}\n${board}`)));
}
