import { expect, test } from 'vitest';
import { checkCommand } from './fake/command.ts';
import { INVITED } from './fake/discord.ts';
import { Exchange } from './fake/exchange.ts';
import { FakeMessage, type MessageBody, type Upload } from './fake/message.ts';

const PLACE = { guildId: '1', channelId: '2', permissions: INVITED };
const x = (length: number): string => 'x'.repeat(length);
const button = (custom_id: string, label = 'x') => ({ type: 2, style: 1, custom_id, label });
const row = (...components: object[]) => ({ type: 1, components });
const times = <Item>(length: number, item: (id: string) => Item) =>
  Array.from({ length }, (_, n) => item(`${n}`));
const upload = (body: object, size?: number): Upload => ({
  body: body as MessageBody,
  files: new Map(size ? [['0', { name: 'a.png', bytes: Buffer.alloc(size) }]] : []),
});

const LIMITS: [string, number, (size: number) => Upload][] = [
  ['content', 2000, (n) => upload({ content: x(n) })],
  ['title', 256, (n) => upload({ embeds: [{ title: x(n) }] })],
  ['description', 4096, (n) => upload({ embeds: [{ description: x(n) }] })],
  [
    'embed text',
    6000,
    (n) => upload({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] }),
  ],
  [
    'fields',
    25,
    (n) => upload({ embeds: [{ fields: times(n, (name) => ({ name, value: 'x' })) }] }),
  ],
  ['rows', 5, (n) => upload({ components: times(n, (id) => row(button(id))) })],
  ['buttons in a row', 5, (n) => upload({ components: [row(...times(n, button))] })],
  ['custom_id', 100, (n) => upload({ components: [row(button(x(n)))] })],
  ['uses of a custom_id', 1, (n) => upload({ components: times(n, () => row(button('same'))) })],
  ['label', 80, (n) => upload({ components: [row(button('a', x(n)))] })],
  ['file size', 10 * 2 ** 20, (n) => upload({}, n)],
  ['alt text', 1024, (n) => upload({ attachments: [{ id: '0', description: x(n) }] }, 1)],
];

test.for(LIMITS)('the fake takes %s up to %i and no further', ([, limit, make]) => {
  new FakeMessage(PLACE).edit(make(limit));
  expect(() => new FakeMessage(PLACE).edit(make(limit + 1))).toThrow(/Invalid Form Body|too large/);
});

const part = (name: string, more = {}) => ({ name, description: 'x', ...more });
const german = (name: string, de: string) => part(name, { name_localizations: { de } });
const wordy = (name: string) => part(name, { description_localizations: { fr: x(100) } });

test.for([
  ['unknown locale es', part('a', { name_localizations: { es: 'b' } })],
  ['bad name Spiel', german('a', 'Spiel')],
  ['must be 1 to 100', part('a', { description_localizations: { de: x(101) } })],
  ['repeated name c', part('a', { options: [german('a', 'c'), german('b', 'c')] })],
  ['repeated name b', part('a', { options: [german('a', 'b'), german('b', 'c')] })],
  ['over 8000', part('a', { options: times(9, (id) => part(id, { options: times(9, wordy) })) })],
] as const)('the fake refuses a translated command with “%s”', ([reason, command]) => {
  expect(() => checkCommand(command)).toThrow(reason);
});

test('the fake keeps an old file unless it is dropped, and refuses a dangling attachment', () => {
  const message = new FakeMessage(PLACE);
  const embeds = [{ image: { url: 'attachment://a.png' } }];
  message.edit(upload({ embeds }, 1));
  message.edit(upload({}, 1));
  expect(message.contents.files).toHaveLength(2);
  expect(() => message.edit(upload({ attachments: [] }))).toThrow('dangling');
  expect(message.mayPing).toBe(true);
});

test('the fake refuses a second response, a late one, and an edit too early or too late', () => {
  const hello = upload({ content: 'Hello' });
  const clock = { elapsedMs: 0 };
  const exchange = new Exchange(PLACE, clock);
  expect(() => exchange.edit('@original', hello)).toThrow('Unknown Webhook');
  expect(() => exchange.respond(7, hello)).toThrow('response type');
  exchange.respond(5, upload({}));
  expect(() => exchange.respond(4, hello)).toThrow('already been acknowledged');
  expect(exchange.edit('@original', upload({ content: 'Hello', flags: 64 })).ephemeral).toBe(false);
  clock.elapsedMs += 15 * 60_000 + 1;
  expect(() => exchange.edit('@original', hello)).toThrow('Invalid Webhook Token');
  const late = new Exchange(PLACE, clock);
  clock.elapsedMs += 3001;
  expect(() => late.respond(4, hello)).toThrow('Unknown interaction');
});

test('the fake does not take a ping that overtakes a press’s edit for its answer', async () => {
  const board = new FakeMessage(PLACE);
  const press = new Exchange(PLACE, { elapsedMs: 0 }, board);
  press.respond(6, upload({}));
  const ping = press.followUp(upload({ content: '<@3>', allowed_mentions: { users: ['3'] } }));
  press.edit('@original', upload({ content: 'x' }));
  expect(await press.answer).toBe(board);
  expect([press.created, press.pings]).toEqual([[], [ping]]);
});
