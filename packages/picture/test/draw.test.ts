import { legalMoves, newGame, play, playAll, VARIANTS, view, type Game } from '@longrun/engine';
import { expect, test } from 'vitest';
import { STAMPS } from '#atlas';
import { drawBoard, type Board } from '../src/index.ts';
import { layOutBoard, type Scene } from '../src/scene.ts';
import { loadMarkup, loadScene } from '../tools/raster.ts';

const IDS = VARIANTS.map(({ id }) => id);

/** Through resvg's PNG decoder, which owes nothing to the encoder. */
function decode(png: Uint8Array, { width, height }: Scene): Buffer {
  const href = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  const image = `<image width="${width}" height="${height}" href="${href}"/>`;
  return loadMarkup(width, height, image).render().pixels;
}

/** Each position of a game in which the first legal move is always made, with that move as a hint. */
function playOut(game: Game): Board[] {
  const [hinted] = legalMoves(game);
  const board = { view: view(game), score: 0, hinted };
  return hinted ? [board, ...playOut(play(game, hinted))] : [board];
}

function markWon(board: Board): Board {
  return { score: 56_789, view: { ...board.view, status: 'won' } };
}

test.for(IDS)('%s, put together from sprites, looks as it does rasterised whole', (variant) => {
  const played = playOut(newGame({ variant, deal: 1 }));
  const board = { ...played.slice(0, 4).at(-1)!, score: -440_000 };
  for (const shown of variant === 'golf' ? [board, markWon(board)] : [board]) {
    const [png, scene] = [drawBoard(shown), layOutBoard(shown)];
    const [drawn, whole] = [decode(png, scene), loadScene(scene).render().pixels];
    let [total, far] = [0, 0];
    for (let at = 0; at < whole.length; at++) {
      const gap = Math.abs(drawn[at]! - whole[at]!);
      total += gap;
      if (gap > 48) far++;
    }
    expect(total / whole.length).toBeLessThan(1);
    expect(far).toBeLessThan(100);
    expect(png.length).toBeLessThan(60_000);
  }
});

test.for(IDS)('every sprite that a game of %s needs is in the atlas and on the felt', (variant) => {
  const games = [1, 2, 3, 4, 5].map((deal) => newGame({ variant, deal }));
  const boards = games.flatMap((game) => [
    ...playOut(game),
    { view: view(playAll(game, ['resign'])), score: 1230 },
  ]);
  const scores = [0, 12_345, -67_890, -1_234_560];
  const faults = [...boards, markWon(boards[0]!)].flatMap((board, index) => {
    const { width, height, pieces } = layOutBoard({ ...board, score: scores[index % 4]! });
    return pieces.filter(
      ({ sprite, x, y }) =>
        !(sprite.key in STAMPS) ||
        Math.min(x, y, width - x - sprite.width, height - y - sprite.height) < 0,
    );
  });
  expect(faults.map(({ sprite }) => sprite.key)).toEqual([]);
});

const FULL_ROW = '#.#.#.#.#.#.#.#.#.#.#.#.#';

test.for([
  ['one row', FULL_ROW],
  ['a narrow tower', Array(9).fill('#.#').join('\n')],
  ['rows that cover nothing', Array(3).fill(FULL_ROW).join('\n\n\n\n')],
  ['the widest and highest', `${FULL_ROW}\n.#\n${'#.......................#\n..#\n'.repeat(3)}#`],
])(
  'a layout of %s is drawn on the felt, in play and won, with sprites of the atlas',
  ([, layout]) => {
    const board = {
      view: view(newGame({ variant: 'golf', deal: 1, rules: { layout } })),
      score: 0,
    };
    for (const { width, height, pieces } of [board, markWon(board)].map(layOutBoard)) {
      for (const { sprite, x, y } of pieces) {
        expect(STAMPS).toHaveProperty([sprite.key]);
        expect(
          Math.min(x, y, width - x - sprite.width, height - y - sprite.height),
        ).toBeGreaterThanOrEqual(0);
      }
    }
  },
);

test('an open stock lies in drawing order, to the right of the waste and on the felt', () => {
  const game = playAll(newGame({ variant: 'golf', deal: 1 }), Array(11).fill('draw'));
  const { width, height, pieces } = layOutBoard({ view: view(game), score: 0, stock: game.stock });
  const row = [game.waste.at(-1), ...game.stock].map(
    (card) => pieces.find(({ sprite }) => sprite.key.startsWith(`${card} `))!.x,
  );
  expect(row).toEqual([...new Set(row)].sort((a, b) => a - b));
  for (const { sprite, x, y } of pieces) {
    expect(STAMPS).toHaveProperty([sprite.key]);
    expect(Math.min(width - x - sprite.width, height - y - sprite.height)).toBeGreaterThan(0);
  }
});

test('a game for strokes shows them, and not the total below zero', () => {
  const seen = view(newGame({ variant: 'golf', deal: 1, rules: { scoring: 'strokes' } }));
  const shown = layOutBoard({ view: seen, score: -35 }).pieces.flatMap(
    ({ sprite }) => /^(?:symbol|digit) (\S+)/.exec(sprite.key)?.[1] ?? [],
  );
  expect(shown.slice(0, 3)).toEqual(['flag', '3', '5']);
});

test('figures are drawn with the bundled font, so that a different score is a different picture', () => {
  const seen = view(newGame({ variant: 'tripeaks', deal: 1 }));
  const [first, again, other] = [20, 20, 30].map((score) => drawBoard({ view: seen, score }));
  expect([Buffer.compare(first!, again!) === 0, Buffer.compare(first!, other!) === 0]).toEqual([
    true,
    false,
  ]);
});
