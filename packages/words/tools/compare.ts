import {
  FunctionReference,
  Identifier,
  Message,
  VariableReference,
  Visitor,
  type MessageReference,
  type SelectExpression,
} from '@fluent/syntax';
import { readEntries } from './compile.ts';
import type { MessageFile } from './messages.ts';
import { PLURAL_FORMS, type Entries } from './parameters.ts';

/** Collects what any language must do with a message's parameters: `$name`, `SHARE($x)`, `$kind [live]`. */
class UseFinder extends Visitor {
  readonly uses = new Set<string>();
  /** Also those that only choose a plural, which not every language has. */
  readonly parameters = new Set<string>();
  readonly #entries: Entries;

  constructor(entries: Entries) {
    super();
    this.#entries = entries;
  }

  visitVariableReference({ id }: VariableReference): void {
    this.parameters.add(`$${id.name}`);
    this.uses.add(`$${id.name}`);
  }

  visitFunctionReference({ id, arguments: { positional } }: FunctionReference): void {
    const [argument] = positional;
    if (!(argument instanceof VariableReference)) return;
    this.parameters.add(`$${argument.id.name}`);
    this.uses.add(`${id.name}($${argument.id.name})`);
  }

  visitSelectExpression({ selector, variants }: SelectExpression): void {
    const chooser =
      selector instanceof FunctionReference ? selector.arguments.positional[0] : selector;
    for (const { value } of variants) this.visit(value);
    if (!(chooser instanceof VariableReference)) return;
    this.parameters.add(`$${chooser.id.name}`);
    const keys = variants.map(({ key }) => (key instanceof Identifier ? key.name : key.value));
    // Beside `other`, a number is a matter of grammar, as in “an 8”. Zero always has its own sense.
    const isGrammar = (key: string): boolean =>
      PLURAL_FORMS.includes(key) || (keys.includes('other') && Number(key) > 0);
    for (const key of keys) if (!isGrammar(key)) this.uses.add(`$${chooser.id.name} [${key}]`);
  }

  visitMessageReference({ id }: MessageReference): void {
    const message = this.#entries.get(id.name);
    if (message) this.visit(message);
  }
}

function findUses(files: readonly MessageFile[]): Map<string, UseFinder> {
  const found = new Map<string, UseFinder>();
  for (const { file, subject, source } of files) {
    const entries = readEntries(file, source);
    for (const [id, entry] of entries) {
      if (!(entry instanceof Message)) continue;
      const finder = new UseFinder(entries);
      finder.visit(entry);
      found.set(`${subject}.ftl: ${id}`, finder);
    }
  }
  return found;
}

function compareUses(english: UseFinder, translated: UseFinder): string[] {
  const missing = [...english.uses].filter((use) => !translated.uses.has(use));
  const codes = [...translated.uses].filter((use) => /\[[a-z]/i.test(use));
  const unknown = [
    ...[...translated.parameters].filter((parameter) => !english.parameters.has(parameter)),
    ...codes.filter((code) => !english.uses.has(code)),
  ];
  return [...missing.map((use) => `lacks ${use}`), ...unknown.map((use) => `has an extra ${use}`)];
}

/** A line for each message, parameter or coded variant that a translation lacks or has too many. */
export function compareWithEnglish(
  english: readonly MessageFile[],
  translation: readonly MessageFile[],
): string[] {
  const [wanted, found] = [findUses(english), findUses(translation)];
  return [...new Set([...wanted.keys(), ...found.keys()])].flatMap((place) => {
    const [original, translated] = [wanted.get(place), found.get(place)];
    if (!original) return [`${place} is not in English`];
    if (!translated) return [`${place} is missing`];
    return compareUses(original, translated).map((fault) => `${place} ${fault}`);
  });
}
