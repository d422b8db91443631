// The portraits and pips of large cards, as a part that loads when such a card is first drawn.
export { cardFace } from '@longrun/art';
