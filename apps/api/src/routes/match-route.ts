// What the routes that change a match have in common.
import { changedMatch, matchParams } from '../schemas/match.ts';
import { matchRefusal } from '../schemas/problem.ts';
import { json, NEEDS_TOKEN, problems } from './route.ts';

const content = { 'application/problem+json': { schema: matchRefusal } };

export const MATCH_REFUSALS = {
  ...problems(400, 401, 404, 413, 503),
  403: { description: 'It is not for you to do.', content },
  409: { description: 'It cannot be done now. The present match comes along.', content },
};

export const CHANGES_MATCH = {
  method: 'post' as const,
  tags: ['Matches'],
  security: NEEDS_TOKEN,
  request: { params: matchParams },
  responses: { 200: json('The match afterwards.', changedMatch), ...MATCH_REFUSALS },
};
