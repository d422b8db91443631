import { createClient } from '@hey-api/openapi-ts';
import { VARIANTS } from '@longrun/engine';
import { hc } from 'hono/client';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import type { Api } from '../src/index.ts';
import { listUndescribed } from './undescribed.ts';
import { ownFolder, useApi } from './use-api.ts';

const api = await useApi();
const { document, checkValue, checkAnswer } = api.contract;

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

/** The SDK that Hey API writes from the running server's document. */
async function generateClient() {
  const output = await ownFolder();
  await createClient({
    input: `${api.url}/openapi.json`,
    output,
    logs: { level: 'silent', file: false },
  });
  const entryPoints = [join(output, 'index.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: 'esm' });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0]!.text).toString('base64')}`
  );
}

test('a generated client plays each variant to its end, and every answer fits', async () => {
  const sdk = await generateClient();
  async function call(name: string, options: object) {
    const { data, error, request, response } = await sdk[name](options);
    checkAnswer(request.method, response, data ?? error);
    expect(error).toBeUndefined();
    return data;
  }

  const { variants } = await call('listVariants', {});
  expect(variants).toHaveLength(VARIANTS.length);
  for (const { id: variant } of variants) {
    let game = await call('createGame', { body: { variant, deal: 1, jokers: 0, undo: false } });
    const seat = { path: { id: game.id }, auth: game.token };
    let move = (await call('getHint', seat)).move;
    while (game.view.status === 'playing') {
      game = await call('makeMoves', { ...seat, body: { version: game.version, moves: [move] } });
      [move] = game.view.legalMoves;
    }
    expect(game.result).toMatchObject({ score: game.score.total });
    expect((await call('getReview', seat)).steps).toHaveLength(game.version);
  }
});

test('the check of answers does refuse what is not published', async () => {
  const { view } = (await api.post('/v1/games', { variant: 'golf' })).body;
  const check = (value: object) => () => checkValue(['components', 'schemas', 'View'], value);
  expect(check(view)).not.toThrow();
  expect(check({ ...view, deal: 1 })).toThrow('additional');
  expect(check({ ...view, legalMoves: [null] })).toThrow('legalMoves');
});

test('the document is OpenAPI 3.1, and the examples of its schemas fit them', () => {
  expect(document.openapi).toBe('3.1.0');
  const shown = Object.entries(document.components.schemas).filter(([, { example }]) => example);
  expect(shown.map(([name]) => name)).toEqual(expect.arrayContaining(['View', 'Problem']));
  for (const [name, { example }] of shown) checkValue(['components', 'schemas', name], example);
});

test('every field, parameter, header and answer is described', () => {
  expect(listUndescribed(document)).toEqual([]);
});

test('the check of descriptions does find a field, a parameter and a header without one', () => {
  const bare = { schema: { type: 'string' } };
  const route = { parameters: [{ name: 'page', ...bare }], headers: { Age: bare } };
  const schemas = { Id: {}, Box: { properties: { example: { $ref: '#/Id' } } } };
  expect(listUndescribed({ route, components: { schemas } })).toEqual([
    ' route parameters page',
    ' route headers Age',
    ' components schemas Box properties example',
  ]);
});

test('every request body has an example that fits, and that is taken where it needs no setup', async () => {
  const token = await api.newPlayer();
  const { id } = await api.start({ variant: 'golf', deal: 1 }, token);
  const withBody = operations.filter(({ requestBody }) => requestBody);
  const needsSetup = /^\/v1\/(matches\/|puzzles\/|recoveries|players\/me\/discord)/;
  expect(withBody.filter(({ path }) => !needsSetup.test(path)).length).toBeGreaterThan(6);
  for (const { method, path, requestBody } of withBody) {
    const json = requestBody!.content['application/json']!.example;
    const content = ['paths', path, method, 'requestBody', 'content'];
    checkValue([...content, 'application/json', 'schema'], json);
    if (needsSetup.test(path)) continue;
    const { status } = await api.send(method.toUpperCase(), path.replace('{id}', id), {
      json,
      token,
    });
    expect([200, 201], path).toContain(status);
  }
});

test('Hono’s typed client plays through the exported type', async () => {
  const { games } = hc<Api>(api.url).v1;
  const started = await games.$post({ json: { variant: 'tripeaks', deal: 1 } });
  if (started.status !== 201) throw new Error(`The game was not started: ${started.status}`);
  const { id, token, version } = await started.json();
  const moved = await games[':id'].moves.$post(
    { param: { id }, json: { version, moves: ['3C', '4C'] } },
    { headers: { Authorization: `Bearer ${token}` } },
  );
  expect(moved.status === 200 && (await moved.json()).score.total).toBe(30);
});
