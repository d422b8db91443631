import { inTranslation, LANGUAGES, nameVariant, type Language } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfMatch } from '@longrun/words/match';
import { TRANSLATIONS } from '@longrun/words/translations';
import { describe, expect } from 'vitest';
import type { FakeMessage } from './fake/message.ts';
import { openRoom, test, WAYS, type Room } from './room.ts';

const TRANSLATED = (Object.keys(LANGUAGES) as Language[]).filter((language) => language !== 'en');
const LOCALES = { es: 'es-419', pt: 'pt-BR', zh: 'zh-CN' } as Partial<Record<Language, string>>;

/** A message in a language. It must differ from the English, or finding it would prove nothing. */
function translate(language: Language, write: () => string): string {
  const text = inTranslation(TRANSLATIONS[language], write);
  expect(text).not.toBe(write());
  return text;
}

const resignIn = (language: Language) => translate(language, () => say('button-resign'));

test('the command is translated under Discord’s own locale codes, and keeps its English names', async () => {
  const { discord } = await openRoom();
  const [command] = discord.application.commands;
  const play = command!.options![0]!;
  expect([command!.name, play.name, play.options![0]!.name]).toEqual([
    'solitaire',
    'play',
    'variant',
  ]);
  expect(Object.keys(play.description_localizations!).sort().join()).toBe(
    'de,es-419,es-ES,fr,it,ja,pt-BR,zh-CN,zh-TW',
  );
  expect(play.name_localizations).toMatchObject({ de: 'spielen', 'es-ES': 'jugar', fr: 'jouer' });
  expect(play.options![0]!.choices![0]!.name_localizations!.ja).toBe(
    translate('ja', () => nameVariant('tripeaks')),
  );
});

describe.for(WAYS)('through the %s', (way) => {
  test('people who act at once each read their own language in private, and the server’s in the channel', async () => {
    const { discord } = await openRoom({ way });
    discord.channel.locale = 'it';
    await Promise.all(
      (['de', 'ja', 'pt'] as const).map(async (language) => {
        const user = Object.assign(discord.user(language), {
          locale: LOCALES[language] ?? language,
        });
        const [shared, own, direct] = await Promise.all([
          user.command('play', { deal: '1' }),
          user.command('play', { deal: '1', private: true }),
          user.command('play', { deal: '1' }, discord.newChannel(null)),
        ]);
        await Promise.all([user.press(shared, 'draw'), user.press(own, 'draw')]);
        expect([shared, own, direct].map(({ labels }) => labels.at(-1))).toEqual([
          resignIn('it'),
          resignIn(language),
          resignIn(language),
        ]);

        // One press on the question changes both it and the board.
        await Promise.all([user.confirm(shared), user.confirm(own)]);
        const over = () => say('end-lost', { count: 28 });
        expect(shared.text).toContain(translate('it', over));
        expect(own.text).toContain(translate(language, over));
      }),
    );
  });

  test('a move on the web, its ping and the daily’s results come in each channel’s language', async () => {
    const room = await openRoom({
      way,
      time: way === 'worker' ? '2026-06-01T12:00Z' : '2026-06-11T12:00Z',
    });
    const { ann, bob, discord, server, callApi } = room;
    const french = Object.assign(discord.newChannel(discord.guilds[1]), { locale: 'fr' });
    discord.channel.locale = 'de';
    Object.assign(ann, { locale: 'ja', managesServer: true });
    const { token } = await callApi('POST', 'players', undefined, { name: 'Di' });
    const { id } = await callApi('POST', 'matches', token, { kind: 'table' });
    await callApi('POST', `matches/${id}/start`, token);
    const here = await ann.command('join', { code: id });
    const there = await bob.command('join', { code: id }, french);
    await callApi('POST', `matches/${id}/moves`, token, { version: 0, moves: ['draw'] });
    const findPing = () =>
      discord.messages.find(({ pinged, place }) => pinged.length > 0 && place === here.place);
    const turn = () => say('turn', { name: 'Ann' });
    await room.waitForNews(() => here.text.includes(translate('de', turn)) && !!findPing());
    expect(findPing()!.text).toBe(
      translate('de', () => sayOfMatches('ping', { user: `<@${ann.id}>` })),
    );
    await room.waitForNews(() => there.buttons[0]!.id.includes(':1:'));
    expect(there.labels).toContain(translate('fr', () => say('button-end-table')));

    const date = new Date(room.now()).toISOString().slice(0, 10);
    await ann.command('daily-post', { on: true });
    await ann.confirm(await ann.beginDaily());
    await room.setClock(Date.parse(date) + 25.1 * 3_600_000);
    await server.storage('DEALERS', `tripeaks ${date}`, { wake: true });
    await room.restart();
    const streak = translate('de', () => sayOfMatches('daily-post-streak', { count: 1 }));
    await discord.until(() => discord.channels.posted.some(({ text }) => text.includes(streak)));
  });
});

test('the API’s refusals are said in the reader’s language, and a language we lack gets English', async () => {
  const { ann, bob, discord } = await openRoom();
  discord.channel.locale = 'ko';
  bob.locale = 'es-ES';
  const table = await ann.command('table');
  expect(table.labels).toContain('End table');
  expect((await bob.press(table, 'draw')).text).toBe(
    translate('es', () => sayOfMatch('not-seated')),
  );
  expect((await bob.command('link', { code: '?' })).text).toBe(
    translate('es', () => say('link-bad-code')),
  );
});

/** Has the bot send one message of each kind. The fake refuses any that is past a limit. */
async function seeEverything({ ann, bob, discord }: Room): Promise<FakeMessage[]> {
  for (const command of ['challenge', 'puzzle', 'link', 'forget-me', 'rules', 'leaderboard'])
    await ann.command(command);
  await ann.command('play', { layout: '#' });
  await ann.command('round', { kind: 'weekly' });
  await ann.command('daily');
  await ann.confirm(await ann.press(await ann.command('round'), 'garden'));
  const board = await ann.command('play', { deal: '1', jokers: '1', scoring: 'hogue' });
  await bob.press(board, 'draw');
  await ann.ask(await ann.press(board, 'hint'));
  await ann.confirm(await ann.command('table'));
  await ann.ask(await ann.press(await ann.command('race'), 'coach'), 'remove');
  await ann.command('stats');
  return discord.messages;
}

test.for(TRANSLATED)('in %s every kind of message fits Discord’s limits', async (language) => {
  const room = await openRoom();
  room.ann.locale = room.bob.locale = room.discord.channel.locale = LOCALES[language] ?? language;
  const read = (await seeEverything(room))
    .flatMap(({ text, alt = '', labels }) => [text, alt, ...labels])
    .join('\n');
  expect(read).not.toMatch(/undefined|NaN|\[object|=>|\{/);
  // English words stand out only among another script.
  if (language === 'ja' || language === 'zh')
    expect(read.match(/\b(?!solitaire)[a-z]{3,}\b/g)).toBeNull();
});
