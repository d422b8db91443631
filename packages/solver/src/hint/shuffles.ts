import { seedChoices } from '../choices.ts';
import { RANKS } from '../ranks.ts';

export interface Shuffles {
  readonly games: number;
  /** The rank that a trial game draws at a turn is at `turn * games + game`. */
  readonly turns: Uint8Array;
}

/** Each shuffle twice over, so that it can be read from any starting point. */
export function shuffleCards(cards: readonly number[], shuffles: number): Uint8Array {
  const choose = seedChoices(1);
  const size = cards.length;
  const orders = new Uint8Array(2 * size * shuffles);
  for (let first = 0; first < orders.length; first += 2 * size) {
    for (let at = 0; at < size; at++) {
      const other = first + choose(at + 1);
      orders[first + at] = orders[other] ?? 0;
      orders[other] = cards[at] ?? 0;
    }
    orders.copyWithin(first + size, first, first + size);
  }
  return orders;
}

/**
 * Orders in which `length` of some unseen ranks may come. Each shuffle is used from every starting
 * point, so each card comes at each turn equally often. Games that begin with the same `sorted`
 * ranks stand together.
 */
export function dealShuffles(
  ranks: readonly number[],
  length: number,
  shuffles: number,
  sorted: number,
): Shuffles {
  const orders = shuffleCards(ranks, shuffles);
  const size = ranks.length;
  const games = shuffles * size;
  const kinds = new Int32Array(games);
  const places = new Int32Array(RANKS ** sorted + 1);
  const findStart = (game: number): number => 2 * game - (game % size);
  for (let game = 0; game < games; game++) {
    let kind = 0;
    for (let turn = 0, start = findStart(game); turn < sorted; turn++) {
      kind = kind * RANKS + (orders[start + turn] ?? 0);
    }
    kinds[game] = kind;
    places[kind + 1] = (places[kind + 1] ?? 0) + 1;
  }
  for (let kind = 1; kind < places.length; kind++) {
    places[kind] = (places[kind] ?? 0) + (places[kind - 1] ?? 0);
  }
  const turns = new Uint8Array(games * length);
  for (let game = 0; game < games; game++) {
    const kind = kinds[game] ?? 0;
    const place = places[kind] ?? 0;
    places[kind] = place + 1;
    for (let turn = 0, start = findStart(game); turn < length; turn++) {
      turns[turn * games + place] = orders[start + turn] ?? 0;
    }
  }
  return { games, turns };
}
