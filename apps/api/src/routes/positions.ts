import { createRoute, z } from '@hono/zod-openapi';
import { formatBoard, newGame, toRecord, view, type Game, type NewGame } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { boardOrJson, readBody } from '../http/body.ts';
import { checkRate } from '../http/rate-limit.ts';
import { replayMoves } from '../match/refusals.ts';
import { Problem } from '../problem.ts';
import { rulesQuery, setup, typedMoves, variantName } from '../schemas/setup.ts';
import * as answers from '../schemas/solver.ts';
import * as table from '../schemas/table.ts';
import { askSolver } from '../solver/ask.ts';
import { json, jsonBody, problems, router } from './route.ts';

const goal = z.enum(['win', 'score']).optional().describe('A win, by default, or the best score.');

const question = jsonBody(
  z.strictObject({
    ...setup,
    moves: typedMoves.optional(),
    goal,
    useJokers: z.boolean().optional().describe('Whether a win may use the game’s jokers.'),
  }),
  { variant: 'tripeaks', deal: 1, goal: 'score' },
);

// Board text is JSON by the time it is validated, so it is published but left out of the type.
const boardText: object = {
  'text/plain': {
    schema: { type: 'string' },
    example: formatBoard(newGame({ variant: 'golf', deal: 1 })),
  },
};

const solvePosition = createRoute({
  method: 'post',
  path: '/v1/solve',
  operationId: 'solve',
  tags: ['Solver'],
  summary: 'Solve a position',
  description:
    'From a deal or a board, after any moves. Send JSON, or plain board text with ?variant=.',
  middleware: readBody(boardOrJson),
  request: {
    query: z.strictObject({
      variant: variantName.optional().describe('Only with board text as the body.'),
      goal: goal.describe('Only with board text as the body.'),
      jokers: z.enum(['0', '1', 'unlimited']).optional().describe('Only with board text.'),
      ...rulesQuery,
    }),
    body: { ...question, content: { ...question.content, ...boardText } },
  },
  responses: {
    200: json('A verdict, or the best score.', z.union([answers.solution, answers.bestScore])),
    ...problems(400, 413, 422, 503),
  },
});

const scoreMoves = createRoute({
  method: 'post',
  path: '/v1/score',
  operationId: 'score',
  tags: ['Solver'],
  summary: 'Score a list of moves',
  description: 'Replays the moves from a deal or a board, and stores nothing.',
  middleware: readBody(),
  request: {
    body: jsonBody(z.strictObject({ ...setup, moves: typedMoves }), {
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

function replayPosition(wanted: NewGame & { moves?: string[] | undefined }): Game {
  const game = newGame(wanted);
  if ((wanted.deal ?? wanted.board) === undefined) {
    throw new Problem('invalid-request', 'Give a “deal” number or a “board”.', { field: 'deal' });
  }
  return replayMoves(game, wanted.moves ?? []);
}

export const positionRoutes = router()
  .openapi(solvePosition, async (c) => {
    const asked = c.req.valid('json');
    const record = toRecord(replayPosition(asked));
    await checkRate(c, 'SOLVER_LIMIT');
    if (asked.goal === 'score') return c.json(await askSolver(c.env, 'bestScore', record), 200);
    const useJokers = asked.useJokers ?? false;
    return c.json(await askSolver(c.env, 'solve', record, { useJokers }), 200);
  })
  .openapi(scoreMoves, (c) => {
    const game = replayPosition(c.req.valid('json'));
    return c.json({ view: view(game), score: score(game) }, 200);
  });
