// Every message reads `shown`, so whatever is drawn with one follows a change of language.
import { ENGLISH, followTranslation, isLanguage, matchLanguage } from '@longrun/words';
import type { Language, Translation } from '@longrun/words';
import { say } from '@longrun/words/casual';
import { ADDRESSES } from 'virtual:translations';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { settings } from '../settings/settings.ts';
import { warn } from '../shell/warnings.ts';

/** After this long the table opens in English, and changes when the translation comes. */
const PATIENCE_MS = 4000;

const browserTags = shallowRef(navigator.languages);
const shown = shallowRef({ language: 'en', translation: ENGLISH });

/** The player's choice, or else the browser's. */
export const wantedLanguage: ComputedRef<Language> = computed(() =>
  isLanguage(settings.language) ? settings.language : matchLanguage(browserTags.value),
);

/** Whether the wanted language could not be downloaded. */
export const languageFailed: Ref<boolean> = ref(false);

async function fetchTranslation(language: Language): Promise<Translation> {
  if (language === 'en') return ENGLISH;
  const translation = (await (await fetch(ADDRESSES[language])).json()) as Translation;
  // Mexico writes numbers as Spain does not.
  const regional = browserTags.value.find(
    (tag) => tag.replace(/-[A-Z]{2}$|-419$/, '') === language,
  );
  return { ...translation, locale: regional ?? translation.locale };
}

async function showWanted(): Promise<void> {
  const language = wantedLanguage.value;
  languageFailed.value = false;
  if (language === shown.value.language) return;
  const translation = await fetchTranslation(language).catch(() => null);
  if (language !== wantedLanguage.value) return;
  languageFailed.value = !translation;
  if (!translation) return;
  shown.value = { language, translation };
  // The script decides which forms of the Han characters are drawn.
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}

/** Resolves when the first table may be drawn. */
export async function followLanguage(): Promise<void> {
  followTranslation(() => shown.value.translation);
  watch(wantedLanguage, showWanted);
  addEventListener('languagechange', () => (browserTags.value = navigator.languages));
  addEventListener('online', () => void showWanted());
  await Promise.race([showWanted(), new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
  if (languageFailed.value) warn(() => say('part-not-loaded'));
}
