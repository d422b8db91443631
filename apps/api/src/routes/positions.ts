import { createRoute, z } from '@hono/zod-openapi';
import { formatBoard, isCard, MAX_BOARD_BYTES, newGame, toRecord, view } from '@longrun/engine';
import type { Game, Position, RulesChoice, TableMove } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { locateSlot, namePlace } from '@longrun/words';
import { parseBoardOrJson, readBody } from '../http/body.ts';
import { checkRate } from '../http/rate-limit.ts';
import { Problem } from '../problem.ts';
import { rulesQuery, setup, typedMoves, variantName } from '../schemas/setup.ts';
import * as answers from '../schemas/solver.ts';
import * as table from '../schemas/table.ts';
import { askSolver } from '../solver/ask.ts';
import { findGame, findPosition } from '../solver/question.ts';
import { json, jsonBody, problems, router } from './route.ts';

const goal = z.enum(['win', 'score']).optional().describe('A win, by default, or the best score.');

const position = z
  .string()
  .optional()
  .describe(
    'Board text from the middle of a game: -- for a card that has gone, ?? for one unseen, and ' +
      `the stock as its cards or their number. At most ${MAX_BOARD_BYTES} bytes.`,
  );

const places = z.boolean().optional().describe('Whether to say where each move’s card lies.');

const flag = z.enum(['true', 'false']).optional().describe('Only with board text as the body.');

const textQuery = {
  variant: variantName.optional().describe('Only with board text as the body.'),
  places: flag,
  ...rulesQuery,
};

const question = jsonBody(
  z.strictObject({
    ...setup,
    position,
    moves: typedMoves.optional(),
    goal,
    shortest: z.boolean().optional().describe('Whether the win must have the fewest moves.'),
    places,
    useJokers: z.boolean().optional().describe('Whether a win may use the game’s jokers.'),
  }),
  { variant: 'tripeaks', deal: 1, goal: 'score' },
);

// Board text is JSON by the time it is validated, so it is published but left out of the type.
function describeText(example: string): object {
  return { 'text/plain': { schema: { type: 'string' }, example } };
}

const boardText = describeText(formatBoard(newGame({ variant: 'golf', deal: 1 })));

const UNDER_WAY = `Talon: 21
Foundations: 8C
?? ?? ??
?? ?? ?? ?? ?? ??
?? ?? 7D ?? ?? ?? ?? ?? ??
KH TS -- -- 9D 2C 4S 7S AH QD`;

const adviceQuestion = jsonBody(
  z.strictObject({
    variant: variantName,
    rules: setup.rules,
    position,
    board: position.describe('Another name for “position”.'),
    places,
  }),
  { variant: 'tripeaks', position: UNDER_WAY },
);

const solvePosition = createRoute({
  method: 'post',
  path: '/v1/solve',
  operationId: 'solve',
  tags: ['Solver'],
  summary: 'Solve a position',
  description:
    'From a deal, a board or a position with every card known, after any moves. Send JSON, or ' +
    'plain board text with ?variant=.',
  middleware: readBody(parseBoardOrJson),
  request: {
    query: z.strictObject({
      ...textQuery,
      goal: goal.describe('Only with board text as the body.'),
      jokers: z.enum(['0', '1', 'unlimited']).optional().describe('Only with board text.'),
      shortest: flag,
    }),
    body: { ...question, content: { ...question.content, ...boardText } },
  },
  responses: {
    200: json('A verdict, or the best score.', z.union([answers.solution, answers.bestScore])),
    ...problems(400, 413, 422, 503),
  },
});

const advisePosition = createRoute({
  method: 'post',
  path: '/v1/advice',
  operationId: 'advise',
  tags: ['Solver'],
  summary: 'Get advice on a position',
  description:
    'For a game played elsewhere, with cards unseen. Send JSON, or plain text with ?variant=.',
  middleware: readBody(parseBoardOrJson),
  request: {
    query: z.strictObject(textQuery),
    body: { ...adviceQuestion, content: { ...adviceQuestion.content, ...describeText(UNDER_WAY) } },
  },
  responses: {
    200: json('The chance of a win, and each move’s.', answers.advice),
    ...problems(400, 413, 503),
  },
});

const scoreMoves = createRoute({
  method: 'post',
  path: '/v1/score',
  operationId: 'score',
  tags: ['Solver'],
  summary: 'Score a list of moves',
  description: 'Replays the moves from a deal, a board or a position, and stores nothing.',
  middleware: readBody(),
  request: {
    body: jsonBody(z.strictObject({ ...setup, position, moves: typedMoves }), {
      variant: 'golf-classic',
      deal: 1,
      moves: ['draw', '7S'],
    }),
  },
  responses: {
    200: json('The position after the moves.', z.object({ view: table.view, score: table.score })),
    ...problems(400, 413, 422),
  },
});

function findPlaces(
  rules: RulesChoice,
  { tableau }: Game | Position,
  moves: readonly TableMove[],
): (answers.Place | null)[] {
  return moves.map((move) => {
    if (!isCard(move)) return null;
    const slot = tableau.indexOf(move);
    const { row, place } = locateSlot(rules, slot);
    return { slot, row, place, name: namePlace(rules, slot) };
  });
}

export const positionRoutes = router()
  .openapi(solvePosition, async (c) => {
    const asked = c.req.valid('json');
    const { goal = 'win', useJokers = false, shortest = false } = asked;
    if (shortest && goal === 'score') {
      const detail = 'Ask for the shortest win or for the best score, not both.';
      throw new Problem('invalid-request', detail, { field: 'shortest' });
    }
    const game = findGame(asked);
    await checkRate(c, 'SOLVER_LIMIT');
    const answer = await (goal === 'score'
      ? askSolver(c.env, 'bestScore', toRecord(game))
      : askSolver(c.env, 'solve', toRecord(game), { useJokers, shortest }));
    const placed = asked.places && { places: findPlaces(game.setup, game, answer.moves) };
    return c.json({ ...answer, ...placed }, 200);
  })
  .openapi(advisePosition, async (c) => {
    const asked = c.req.valid('json');
    const known = findPosition(asked);
    // With nothing unseen, the coach has each move solved.
    const isGuess = [...known.tableau, ...known.stock].includes('unseen');
    await checkRate(c, isGuess ? 'HINT_LIMIT' : 'SOLVER_LIMIT');
    const answer = await askSolver(c.env, 'advice', known);
    const moves = answer.moves.map(({ move }) => move);
    const placed = asked.places && { places: findPlaces(known, known, moves) };
    return c.json({ ...answer, ...placed }, 200);
  })
  .openapi(scoreMoves, (c) => {
    const game = findGame(c.req.valid('json'));
    return c.json({ view: view(game), score: score(game) }, 200);
  });
