// Writes src/catalogues/LANGUAGE/SUBJECT.ts for each messages/LANGUAGE/SUBJECT.ftl.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { compileCatalogue } from './compile.ts';

const MESSAGES = join(import.meta.dirname, '../messages');
const CATALOGUES = join(import.meta.dirname, '../src/catalogues');

rmSync(CATALOGUES, { recursive: true, force: true });
for (const file of globSync('*/*.ftl', { cwd: MESSAGES })) {
  const { dir: language, name: subject } = parse(file);
  const source = readFileSync(join(MESSAGES, file), 'utf8');
  mkdirSync(join(CATALOGUES, language), { recursive: true });
  writeFileSync(
    join(CATALOGUES, language, `${subject}.ts`),
    compileCatalogue(`messages/${file}`, language, source),
  );
}
