import { inTranslation, matchLanguage } from '@longrun/words';
import { TRANSLATIONS } from '@longrun/words/translations';
import { Locale, type LocalizationMap } from 'discord-api-types/v10';

/** Text that is not written until it is known who will read it, and so in which language. */
export type Draft<Content = string> = () => Content;

/** Discord's codes, such as `pt-BR`, for what one person reads and for what a channel reads. */
export interface Locales {
  readonly personal: string;
  readonly shared: string;
}

/** Outside a server, a channel reads the language of whoever acts in it. */
export function findLocales(interaction: { locale: string; guild_locale?: string }): Locales {
  return { personal: interaction.locale, shared: interaction.guild_locale ?? interaction.locale };
}

/** In English if the locale's language has no translation. */
export function writeIn<Content>(locale: string | null, draft: Draft<Content>): Content {
  return inTranslation(TRANSLATIONS[matchLanguage([locale])], draft);
}

/** A text for each of Discord's locales that has a translation. */
export function localize(draft: Draft): LocalizationMap {
  const translated = Object.values(Locale).filter((locale) => matchLanguage([locale]) !== 'en');
  return Object.fromEntries(translated.map((locale) => [locale, writeIn(locale, draft)]));
}
