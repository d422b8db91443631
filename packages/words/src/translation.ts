export interface Translation {
  /** The conventions for plurals, numbers, dates and lists, as `Intl` names them. */
  readonly locale: string;
  /** Fluent text by subject. English stands in for any message that is not here. */
  readonly catalogues: Readonly<Record<string, string>>;
}

/** Each catalogue carries its own English. */
export const ENGLISH: Translation = { locale: 'en-GB', catalogues: {} };

let findTranslation: () => Translation | undefined = () => ENGLISH;

/** Has every message and format ask `find` for its language, each time. Undefined is English. */
export function followTranslation(find: () => Translation | undefined): void {
  findTranslation = find;
}

export function currentTranslation(): Translation {
  return findTranslation() ?? ENGLISH;
}

export function currentLocale(): string {
  return currentTranslation().locale;
}

/** Makes a value for the current translation, once for each and not before it is needed. */
export function perTranslation<Value>(make: (translation: Translation) => Value): () => Value {
  const made = new WeakMap<Translation, Value>();
  return () => {
    const translation = currentTranslation();
    let value = made.get(translation);
    if (value === undefined) made.set(translation, (value = make(translation)));
    return value;
  };
}

/** Says everything within `speak` in one language. It ends when `speak` returns, so it cannot await. */
export function inTranslation<Result>(translation: Translation, speak: () => Result): Result {
  const before = findTranslation;
  findTranslation = () => translation;
  try {
    return speak();
  } finally {
    findTranslation = before;
  }
}
