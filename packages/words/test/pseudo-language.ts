// English made longer, and without a plain vowel. It shows what is clipped, or is not translated.
import { parse, serialize, Transformer, type TextElement } from '@fluent/syntax';
import type { Translation } from '../src/translation.ts';
import { readMessages } from '../tools/messages.ts';

const [PLAIN, ACCENTED] = ['aeiouAEIOU', 'åéîöüÅÉÎÖÜ'];

/** Doubles each small vowel, which adds about a third to a word. */
export function stretch(text: string): string {
  return text.replace(/[aeiou]/gi, (vowel) =>
    ACCENTED.charAt(PLAIN.indexOf(vowel)).repeat(vowel >= 'a' ? 2 : 1),
  );
}

class Stretcher extends Transformer {
  visitTextElement(element: TextElement): TextElement {
    return Object.assign(element, { value: stretch(element.value) });
  }
}

export function makePseudoLanguage(): Translation {
  const catalogues = readMessages('en').map(({ subject, source }) => {
    const resource = parse(source, {});
    new Stretcher().visit(resource);
    return [subject, serialize(resource, {})];
  });
  // Dates and lists in Greek have no Latin letter, and its plurals are those of English.
  return { locale: 'el', catalogues: Object.fromEntries(catalogues) };
}
