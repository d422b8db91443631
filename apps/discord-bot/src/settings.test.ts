import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

const read = (env: NodeJS.ProcessEnv) => readSettings({ DISCORD_TOKEN: 'a.b', ...env });

test('a token works as it is pasted', () => {
  for (const DISCORD_TOKEN of [' a.b\r\n', '"a.b"', "'a.b' ", 'Bot a.b']) {
    expect(read({ DISCORD_TOKEN }).token).toBe('a.b');
  }
  expect(() => read({ DISCORD_TOKEN: '“a.b”' })).toThrow('characters that no token has');
  expect(() => read({ DISCORD_TOKEN: '""' })).toThrow('is not set');
});

test('the API address may end in a slash or its version, and must be an address', () => {
  for (const end of ['', '/', '/v10', '/v10/']) {
    expect(read({ DISCORD_API_URL: `http://127.0.0.1:1/api${end}` }).apiUrl).toBe(
      'http://127.0.0.1:1/api',
    );
  }
  expect(() => read({ DISCORD_API_URL: 'localhost:1' })).toThrow('DISCORD_API_URL is not');
});

test('a server elsewhere is named by any of its addresses, and needs the bot’s secret', () => {
  for (const end of ['', '/', '/v1/', '/?variant=golf']) {
    const { server } = read({ LONGRUN_URL: ` "http://127.0.0.1:1${end}"`, BOT_SECRET: 'abc\r\n' });
    expect(server).toEqual({ url: 'http://127.0.0.1:1', secret: 'abc' });
  }
  expect(read({ LONGRUN_URL: '' }).server).toBeUndefined();
  expect(() => read({ LONGRUN_URL: '127.0.0.1:1' })).toThrow('LONGRUN_URL is not an http');
  const LONGRUN_URL = 'http://127.0.0.1:1';
  expect(() => read({ LONGRUN_URL })).toThrow('BOT_SECRET is not set');
  expect(() => read({ LONGRUN_URL, BOT_SECRET: 'clé secrète' })).toThrow('choose another');
});
