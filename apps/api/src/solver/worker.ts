// The solver on Cloudflare. Objects of one Worker may share an isolate, so it is a Worker of its own.
import { keepAnswers } from './answers.ts';
import { runTask, type Question } from './tasks.ts';

const answer = keepAnswers(runTask);

export default {
  fetch: async (request) => new Response(await answer(await request.json<Question>())),
} satisfies ExportedHandler;
