export { cardBack } from './back.ts';
export { CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, INDEX_HEIGHT } from './card-size.ts';
export { cardFace } from './face.ts';
export { smallCardFace, type FaceOptions } from './small-face.ts';
export { tableGeometry, type TableBox, type TableGeometry } from './geometry.ts';
export { IVORY } from './palette.ts';
export { largePrintFace } from './large-print.ts';
export { OTHER_BACKS, otherBack } from './other-backs.ts';
