// Drawing a board from the atlas, beside rasterising the same scene from its SVG with resvg.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { newGame, playAll, VARIANTS, view, type VariantId } from '@longrun/engine';
import { drawBoard, type Board } from '@longrun/picture';
import { drawFromScratch } from '@longrun/picture/testing';
import { score } from '@longrun/scoring';
import { solve, winnableDeal } from '@longrun/solver';
import { printTable } from './report.ts';

const ROUNDS = 3;

/** Every other position of a won game. */
function listBoards(variant: VariantId): Board[] {
  const start = newGame({ variant, deal: winnableDeal(variant, { from: 1 }) });
  const { moves } = solve(start);
  return Array.from({ length: Math.floor(moves.length / 2) + 1 }, (_, index) => {
    const game = playAll(start, moves.slice(0, 2 * index));
    return { view: view(game), score: score(game).total };
  });
}

/** CPU time, on all of the process's threads, for one picture. */
async function measure(boards: Board[], draw: (board: Board) => Uint8Array) {
  const sizes: number[] = [];
  const before = process.cpuUsage();
  for (const board of boards) {
    const png = draw(board);
    assert.equal(new DataView(png.buffer, png.byteOffset).getUint32(16), 960);
    sizes.push(png.length);
    await setImmediate();
  }
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000 / boards.length, kB: Math.max(...sizes) / 1000 };
}

const rows = [];
for (const { id, name } of VARIANTS) {
  const boards = listBoards(id);
  const first = await measure(boards, drawBoard);
  const ours = await measure(Array.from({ length: ROUNDS }, () => boards).flat(), drawBoard);
  const scratch = await measure(boards, drawFromScratch);
  rows.push({
    variant: name,
    'from sprites, ms': ours.ms.toFixed(1),
    'from scratch, ms': scratch.ms.toFixed(1),
    'times faster': (scratch.ms / ours.ms).toFixed(1),
    'first game, ms': first.ms.toFixed(1),
    'largest, kB': ours.kB.toFixed(0),
    'largest from scratch, kB': scratch.kB.toFixed(0),
  });
}
printTable(rows);
