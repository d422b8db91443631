import { LRUCache } from 'lru-cache';
import type { Question, TaskName } from './tasks.ts';

const MOST_KEPT_CHARACTERS = 8_000_000;

/** A winnable deal is random, and a daily's question holds the secret. */
const NEVER_KEPT: readonly TaskName[] = ['winnableDeal', 'houseDeal', 'dailyDeal'];

/** Wraps the running of tasks so that a question is worked out once, even when asked twice at once. */
export function keepAnswers(
  run: (question: Question) => Promise<string>,
): (question: Question) => Promise<string> {
  const answers = new LRUCache<string, string, Question>({
    maxSize: MOST_KEPT_CHARACTERS,
    sizeCalculation: (answer, key) => answer.length + key.length,
    fetchMethod: (_key, _stale, { context }) => run(context),
    // A caller still gets an answer whose place was taken while it was being worked out.
    ignoreFetchAbort: true,
  });
  return (question) =>
    NEVER_KEPT.includes(question.task)
      ? run(question)
      : answers.forceFetch(JSON.stringify(question), { context: question });
}
