import { Junk, lineOffset, Message, parse, Resource, serialize, Term } from '@fluent/syntax';
import { findParameters, type Entries } from './parameters.ts';

export function readEntries(file: string, source: string): Entries {
  const entries = new Map<string, Message | Term>();
  const place = (offset = 0): string => `${file}:${lineOffset(source, offset) + 1}`;
  for (const entry of parse(source, { withSpans: true }).body) {
    if (entry instanceof Junk) {
      const [problem] = entry.annotations;
      throw new Error(`${place(problem?.span?.start)}: ${problem?.message}`);
    }
    if (!(entry instanceof Message || entry instanceof Term)) continue;
    const id = entry instanceof Term ? `-${entry.id.name}` : entry.id.name;
    if (entries.has(id)) throw new Error(`${place(entry.id.span?.start)}: ${id} is defined twice`);
    // Comments are for translators, and would only add to the download.
    entry.comment = null;
    entries.set(id, entry);
  }
  return entries;
}

function declareMessage(file: string, message: Message, entries: Entries): string {
  try {
    if (message.attributes.length > 0) throw new Error('write a message for each attribute');
    const fields = Array.from(
      findParameters(message, entries),
      ([name, type]) => `readonly '${name}': ${type}`,
    );
    const list = fields.length > 0 ? `parameters: { ${fields.join('; ')} }` : '';
    return `  '${message.id.name}': [${list}];`;
  } catch (cause) {
    throw new Error(`${file}: in ${message.id.name}, ${(cause as Error).message}`, { cause });
  }
}

function declareMessages(file: string, entries: Entries): string[] {
  const messages = [...entries.values()].filter((entry) => entry instanceof Message);
  return messages.map((message) => declareMessage(file, message, entries));
}

/** A Fluent file without its comments. Throws, naming the place, if the file has a fault. */
export function compileText(file: string, source: string): string {
  const entries = readEntries(file, source);
  // Only for the faults that it finds.
  declareMessages(file, entries);
  return serialize(new Resource([...entries.values()]), {});
}

/** The TypeScript module for an English file. Throws, naming the place, if the file has a fault. */
export function compileCatalogue(file: string, subject: string, source: string): string {
  const text = compileText(file, source);
  return `// Generated from ${file}.
import { openCatalogue, type Say } from '../../catalogue.ts';

export interface Messages {
${declareMessages(file, readEntries(file, source)).join('\n')}
}

export type MessageId = keyof Messages;

export const say: Say<Messages> = /* @__PURE__ */ openCatalogue('${subject}', ${JSON.stringify(text)});
`;
}
