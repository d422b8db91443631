export { drawBoard } from './draw.ts';
export type { Board } from './scene.ts';
