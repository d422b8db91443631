// What a table can do without at first, as one part that loads after the deal.
export { createAutoDraw } from './auto-draw.ts';
export { default as SoundOffer } from './SoundOffer.vue';
export { default as TableShow } from './TableShow.vue';
