// Made by tools/translations-plugin.ts at each build.
declare module 'virtual:translations' {
  import type { Language } from '@longrun/words';

  export const ADDRESSES: Record<Exclude<Language, 'en'>, string>;
}
