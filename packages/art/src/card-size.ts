/** Cards are drawn in their own units, and scale to any size. */
export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
export const CARD_RADIUS = 8;

/** Rank and suit lie wholly within this strip at the top, which a covered card still shows. */
export const INDEX_HEIGHT = 46;

/** A tall card gives a finger more to hit and a larger rank to read, where width is short. */
export const TALL_CARD_HEIGHT = 170;
export const TALL_INDEX_HEIGHT = 64;
/** A tall card's rank lies within this strip at the left, which shows when its row is fanned. */
export const TALL_INDEX_WIDTH = 67;
