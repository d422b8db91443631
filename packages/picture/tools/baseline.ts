import { layOutBoard, type Board } from '../src/scene.ts';
import { loadScene } from './raster.ts';

/** The same picture without the atlas: resvg rasterises all of it, in full colour. */
export function drawFromScratch(board: Board): Uint8Array {
  return loadScene(layOutBoard(board)).render().asPng();
}
