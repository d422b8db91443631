/** The conventions for numbers, dates and lists that go with the English catalogues. */
export const LOCALE = 'en-GB';
