// What no translation may do. The bot's own tests send each kind of message in each language.
import { newGame, play, rulesOf, VARIANTS, view } from '@longrun/engine';
import { LANGUAGES, type Language } from '@longrun/words';
import { TRANSLATIONS } from '@longrun/words/translations';
import { describe, expect, test } from 'vitest';
import { buildCommand } from './command.ts';
import { writeIn } from './language.ts';
import { writeAltText } from './message/alt-text.ts';
import { rulesMessage } from './message/rules.ts';
import { buildPayload } from './rest/payload.ts';

const { options: subcommands } = buildCommand();
const LOCALES = { es: 'es-ES', pt: 'pt-BR', zh: 'zh-CN' };
const LARGEST_LAYOUTS = [
  Array(5).fill('#.#.#.#.#.#.#.#').join('\n\n'),
  Array(4).fill('#.#.#.#.#.#.#.#.#.#').join('\n'),
];

describe.for(Object.keys(LANGUAGES).filter((language) => language !== 'en'))(
  'in %s',
  (language: Language) => {
    const { catalogues } = TRANSLATIONS[language];
    const translate = (part) => part.name_localizations[LOCALES[language] ?? language];

    test('a message names subcommands and options as Discord shows them', () => {
      const findAll = (pattern: RegExp, text: string) =>
        Array.from(text.matchAll(pattern), ([, word]) => word);
      const named = findAll(/\/solitaire ([\p{L}-]+)/gu, Object.values(catalogues).join('\n'));
      expect(named.length).toBeGreaterThan(15);
      expect(subcommands.map(translate)).toEqual(expect.arrayContaining(named));
      const inDiscord =
        catalogues.discord + catalogues['discord-rounds'] + catalogues['discord-matches'];
      const options = findAll(/`([^`]+)`/g, inDiscord).flatMap(
        (code) => /^([\p{L}-]+)$|(\S+): /u.exec(code)?.slice(1).find(Boolean) ?? [],
      );
      expect(options.length).toBeGreaterThan(5);
      expect(subcommands.flatMap((each) => each.options.map(translate))).toEqual(
        expect.arrayContaining(options),
      );
    });

    test('the fullest table fits whole into alt text', () => {
      const choices = [
        ...VARIANTS.map(({ id }) => ({ variant: id })),
        ...LARGEST_LAYOUTS.map((layout) => ({ variant: 'golf', rules: { layout } })),
      ];
      for (const choice of choices) {
        for (let deal = 1; deal <= 5; deal++) {
          const game = newGame({ ...choice, deal });
          const seen = view(
            view(game).legalMoves.includes('joker') && deal === 1 ? play(game, 'joker') : game,
          );
          const alt = writeIn(language, () => writeAltText(seen, -123_456));
          expect(alt.length, alt).toBeLessThanOrEqual(1024);
        }
      }
    });

    test('the rules of each game are sent whole, with or without an embed', () => {
      for (const { id } of VARIANTS) {
        const message = writeIn(language, () => rulesMessage(rulesOf({ variant: id })));
        expect(buildPayload(message, 'embed', '').body.embeds[0].description).toBe(message.body);
        expect(buildPayload(message, 'text', '').body.content).toContain(message.body);
      }
    });
  },
);
