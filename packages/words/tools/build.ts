// Writes a typed module for each English subject, and a JSON file for each other language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LANGUAGES } from '../src/languages.ts';
import { compileCatalogue, compileText } from './compile.ts';
import { readMessages } from './messages.ts';

const CATALOGUES = join(import.meta.dirname, '../src/catalogues');
const TRANSLATIONS = join(import.meta.dirname, '../dist/translations');

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

for (const folder of [CATALOGUES, TRANSLATIONS]) rmSync(folder, { recursive: true, force: true });

for (const { file, subject, source } of readMessages('en')) {
  write(join(CATALOGUES, 'en', `${subject}.ts`), compileCatalogue(file, subject, source));
}

const translations = Object.keys(LANGUAGES)
  .filter((language) => language !== 'en')
  .map((locale) => {
    const texts = readMessages(locale).map(
      ({ file, subject, source }) => [subject, compileText(file, source)] as const,
    );
    const json = JSON.stringify({ locale, catalogues: Object.fromEntries(texts) });
    write(join(TRANSLATIONS, `${locale}.json`), json);
    return `  ${locale}: ${json},`;
  });

write(
  join(CATALOGUES, 'translations.ts'),
  `// Generated from messages/.
import type { Language } from '../languages.ts';
import { ENGLISH, type Translation } from '../translation.ts';

/** Every language at once, for a server. */
export const TRANSLATIONS: Readonly<Record<Language, Translation>> = {
  en: ENGLISH,
${translations.join('\n')}
};
`,
);
