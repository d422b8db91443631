import { newGame, playAll, toRecord, view } from '@longrun/engine';
import { bestScore, hint, review } from '@longrun/solver';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import { keepAnswers } from '../src/solver/answers.ts';
import { runTask, type Question } from '../src/solver/tasks.ts';
import { ownApi } from './use-api.ts';

const game = newGame({ variant: 'tripeaks', deal: 1 });

test('with a full queue of pars, more are refused, and play and hints go on', async () => {
  const api = await ownApi({ ownSolver: true });
  const seat = await api.start({ variant: 'golf', deal: 1 });
  await api.get(`/v1/games/${seat.id}/hint`);

  let solved = 0;
  const refused = Promise.any(
    Array.from({ length: 100 }, async (_, n) => {
      const answer = await api.post('/v1/solve', {
        variant: 'golf-relaxed',
        deal: n + 1,
        goal: 'score',
      });
      if (answer.status !== 200) return answer;
      throw new Error(`${++solved} were solved, and none was refused.`);
    }),
  );
  const { body, headers } = await refused;
  expect(body).toMatchObject({ status: 503, code: 'unavailable' });
  expect(headers.get('Retry-After')).toBe('5');

  expect((await api.move(seat, 'draw')).status).toBe(200);
  expect((await api.get(`/v1/games/${seat.id}/hint`)).status).toBe(200);
  expect((await api.post('/v1/games', { variant: 'golf', winnable: true })).status).toBe(201);
  // Forty were waiting, so none of these can have been queued behind them.
  expect(solved).toBeLessThan(40);
});

test('a question is worked out once however it is repeated, but each winnable deal is new', async () => {
  const worked: string[] = [];
  const answer = keepAnswers((question) => {
    worked.push(question.task);
    return runTask(question);
  });
  const par = (): Promise<string> => answer({ task: 'bestScore', args: [toRecord(game)] });
  const answers = [...(await Promise.all([par(), par()])), await par()];
  expect(answers).toEqual(Array(3).fill(JSON.stringify(bestScore(game))));
  expect(worked).toEqual(['bestScore']);

  const deal = (): Promise<string> => answer({ task: 'winnableDeal', args: ['golf'] });
  expect(await deal()).not.toBe(await deal());
});

test('the solver’s Worker for Cloudflare answers as the library does', async () => {
  const config = JSON.parse(await readFile(packagePath('wrangler.solver.json'), 'utf8'));
  const worker = new Miniflare(
    convertV4MiniflareOptions({
      cf: false,
      telemetry: { enabled: false },
      compatibilityDate: config.compatibility_date,
      modules: true,
      script: await readFile(packagePath(config.main), 'utf8'),
    }),
  );
  onTestFinished(() => worker.dispose());
  async function ask(question: Question): Promise<unknown> {
    const request = { method: 'POST', body: JSON.stringify(question) };
    return (await worker.dispatchFetch('http://solver/', request)).json();
  }
  const over = playAll(game, ['3C', 'resign']);
  expect(await ask({ task: 'hint', args: [view(game)] })).toEqual(hint(view(game)));
  expect(await ask({ task: 'review', args: [toRecord(over)] })).toEqual(review(over));
  // It is reached only through its binding, and so only within the rate limits.
  expect(config).toMatchObject({ workers_dev: false, preview_urls: false });
});
