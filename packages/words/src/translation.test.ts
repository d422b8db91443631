import { afterEach, expect, test } from 'vitest';
import { openCatalogue } from './catalogue.ts';
import * as words from './index.ts';

const say = openCatalogue<{ score: [{ points: number }]; new: [] }>(
  'demo',
  'score = Score { $points }\nnew = New',
);
const GERMAN = { locale: 'de', catalogues: { demo: 'score = Punkte: { $points }' } };

afterEach(() => words.followTranslation(() => undefined));

test('each call is in the language of its moment', () => {
  let current = words.ENGLISH;
  words.followTranslation(() => current);
  const said = [GERMAN, words.ENGLISH, GERMAN].map((translation) => {
    current = translation;
    return say('score', { points: -1240 });
  });
  expect(said).toEqual(['Punkte: −1.240', 'Score −1,240', 'Punkte: −1.240']);
});

test('English stands in for a message that a translation lacks', () => {
  words.followTranslation(() => GERMAN);
  expect(say('new')).toBe('New');
});

test('numbers, dates, times and lists follow the language', () => {
  words.followTranslation(() => GERMAN);
  expect(words.formatPoints(1240)).toBe('+1.240');
  expect(words.formatDate('2031-01-02')).toBe('2. Januar 2031');
  expect(words.formatTime(new Date(2031, 0, 2, 19, 5).getTime())).toBe('19:05');
  expect(words.formatList(['a', 'b'], 'or')).toBe('a oder b');
});

test('sentences and items are joined as the language joins them, without the empty ones', () => {
  expect(words.joinSentences(['', 'One.', false, 'Two.', null])).toBe('One. Two.');
  expect(words.formatSeries([])).toBe('');
  const joins = 'sentences = { $first }{ $second }\nseries = { $first }、{ $second }';
  words.followTranslation(() => ({ locale: 'ja', catalogues: { joins } }));
  expect(words.joinSentences(['一。', '二。'])).toBe('一。二。');
  expect(words.formatSeries(['a', 'b', 'c'])).toBe('a、b、c');
});

test.each([
  [['pt-BR'], 'pt'],
  [['es-419'], 'es'],
  [['zh-Hans-CN'], 'zh'],
  [['nl', undefined, 'DE-ch', 'en'], 'de'],
  [['en-US', 'fr'], 'en'],
  [['fil', 'constructor', ''], 'en'],
])('a reader of %j gets %s', (tags, language) => {
  expect(words.matchLanguage(tags)).toBe(language);
});

test('a language that is chosen for one call ends with it, even if the call fails', () => {
  expect(words.inTranslation(GERMAN, () => say('score', { points: 1 }))).toBe('Punkte: 1');
  expect(() => words.inTranslation(GERMAN, () => JSON.parse('') as unknown)).toThrow();
  expect(say('score', { points: 1 })).toBe('Score 1');
});
