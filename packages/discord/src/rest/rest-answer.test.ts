import { expect, onTestFinished, test, vi } from 'vitest';
import { RestAnswer } from './rest-answer.ts';

test('with nothing to say, it defers well within Discord’s three seconds, and only once', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const post = vi.fn().mockResolvedValue(undefined);
  new RestAnswer({ id: '1', token: 't', locale: 'de' }, { rest: { post }, site: '' }).keepPrivate();
  await vi.advanceTimersByTimeAsync(500);
  expect(post).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(post.mock.calls).toMatchObject([
    ['/interactions/1/t/callback', { body: { type: 5, data: { flags: 64 } } }],
  ]);
  expect(vi.getTimerCount()).toBe(0);
});
