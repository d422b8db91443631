import { FluentBundle, FluentNumber, FluentResource, type FluentFunction } from '@fluent/bundle';
import { formatPoints, formatShare, withMinusSign } from './numbers.ts';
import { perTranslation } from './translation.ts';

/** Gives a message as text. `Messages` maps each id to the list of arguments that follow it. */
export interface Say<Messages> {
  <Id extends keyof Messages>(
    id: Id,
    ...parameters: Messages[Id] extends unknown[] ? Messages[Id] : never
  ): string;
  /** Whether the catalogue has a message for a code, such as one from a newer server. */
  has(id: string): id is keyof Messages & string;
}

type MessageParameters = Readonly<Record<string, string | number>>;

/** `Intl` writes a hyphen for the minus sign in our languages. */
class TypesetNumber extends FluentNumber {
  override toString(...scope: Parameters<FluentNumber['toString']>): string {
    return withMinusSign(super.toString(...scope));
  }
}

const FUNCTIONS: Record<string, FluentFunction> = {
  DIGITS: ([value]) => String(value?.valueOf()),
  SIGNED: ([value]) => formatPoints(Number(value?.valueOf())),
  SHARE: ([value]) => formatShare(Number(value?.valueOf())),
};

/** The catalogue is parsed when its first message is needed in a language. */
export function openCatalogue<Messages>(subject: string, english: string): Say<Messages> {
  const open = perTranslation(({ locale, catalogues }) => {
    // No language here runs right to left, and isolation marks would travel with copied text.
    const bundle = new FluentBundle(locale, { useIsolating: false, functions: FUNCTIONS });
    bundle.addResource(new FluentResource(english));
    bundle.addResource(new FluentResource(catalogues[subject] ?? ''), { allowOverrides: true });
    return bundle;
  });

  function say(id: string, parameters: MessageParameters = {}): string {
    const pattern = open().getMessage(id)?.value;
    if (!pattern) throw new RangeError(`There is no message ${id}.`);
    const values = Object.entries(parameters).map(
      // Adding 0 turns −0 into 0.
      ([name, value]) =>
        [name, typeof value === 'number' ? new TypesetNumber(value + 0) : value] as const,
    );
    return open().formatPattern(pattern, Object.fromEntries(values));
  }

  const has = (id: string): id is keyof Messages & string => open().hasMessage(id);
  return Object.assign(say, { has }) as Say<Messages>;
}
