import { globSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';

const PACKAGE = join(import.meta.dirname, '..');

export interface MessageFile {
  /** As an error names it: `messages/de/table.ftl`. */
  readonly file: string;
  readonly subject: string;
  readonly source: string;
}

export function readMessages(language: string): MessageFile[] {
  return globSync(`messages/${language}/*.ftl`, { cwd: PACKAGE })
    .sort()
    .map((file) => ({
      file,
      subject: parse(file).name,
      source: readFileSync(join(PACKAGE, file), 'utf8'),
    }));
}
