// Taking in a bot.sqlite of 0.1.0, in parts: people, dailies, results, boards, and then the end.
import { z } from '@hono/zod-openapi';
import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { database } from '../../database.ts';
import type { AppEnv } from '../../env.ts';
import { checkWith, discordId } from '../input.ts';
import { importBoard } from './boards.ts';
import { importDaily } from './dailies.ts';
import { listUsers } from './match.ts';
import { oldBoard, oldDaily, oldPerson, oldResult } from './parts.ts';
import { endImport, findOwners, importPeople, readProgress } from './people.ts';
import { importResults } from './results.ts';

const ofImport = validator('param', checkWith(z.object({ id: z.hash('sha256') })));
const withPeople = validator('json', checkWith(z.object({ people: z.array(oldPerson) })));
const withDaily = validator('json', checkWith(oldDaily));
const withResults = validator(
  'json',
  checkWith(z.object({ userId: discordId, results: z.array(oldResult) })),
);
const withBoards = validator('json', checkWith(z.object({ boards: z.array(oldBoard) })));

export const importRoutes = new Hono<AppEnv>()
  .put('/:id', ofImport, async (c) => {
    const { done } = await readProgress(await database(c.env), c.req.valid('param').id);
    return c.json({ done });
  })
  .post('/:id/people', ofImport, withPeople, async (c) => {
    await importPeople(await database(c.env), c.req.valid('param').id, c.req.valid('json').people);
    return c.body(null, 204);
  })
  .post('/:id/dailies', ofImport, withDaily, async (c) =>
    c.json(await importDaily(c.env, c.req.valid('json'))),
  )
  .post('/:id/results', ofImport, withResults, async (c) => {
    const { userId, results } = c.req.valid('json');
    const owner = (await findOwners(await database(c.env), c.req.valid('param').id, [userId])).get(
      userId,
    );
    if (owner) await importResults(c.env, owner.id, results);
    return c.body(null, 204);
  })
  .post('/:id/boards', ofImport, withBoards, async (c) => {
    const { boards } = c.req.valid('json');
    const owners = await findOwners(
      await database(c.env),
      c.req.valid('param').id,
      boards.flatMap(listUsers),
    );
    for (const board of boards) await importBoard(c.env, board, owners);
    return c.body(null, 204);
  })
  .post('/:id/end', ofImport, async (c) => {
    await endImport(await database(c.env), c.req.valid('param').id);
    return c.body(null, 204);
  });
