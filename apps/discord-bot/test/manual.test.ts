import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { openRoom, test } from './room.ts';

const MANUAL = readFileSync(new URL('../../../docs/bot.md', import.meta.url), 'utf8');

test('the manual lists exactly the commands and options that the bot registers', async () => {
  const { discord } = await openRoom();
  const listed = [...MANUAL.matchAll(/^\| `([a-z-]+)` +\|([^|]*)\|/gm)].map(([, name, options]) => [
    name,
    ...(options!.match(/\w+/g) ?? []),
  ]);
  const registered = discord.application.commands[0]!.options!.map(({ name, options = [] }) => [
    name,
    ...options.map((option) => option.name),
  ]);
  expect(listed).toEqual(registered);
});

test('the manual’s alt text and text board are ones that the bot sends', async () => {
  const { ann, discord } = await openRoom();
  expect((await ann.command('play', { deal: '1' })).alt).toContain(/^> (.+)…$/m.exec(MANUAL)![1]);
  discord.channel.permissions = 0n;
  const { text } = await ann.command('play', { variant: 'golf-classic', deal: '1' });
  expect(text.replaceAll('\ufe0e', '')).toContain(/```text(\n[^`]+)```/.exec(MANUAL)![1]);
});
