import { inTranslation } from '@longrun/words';
import { say, type MessageId } from '@longrun/words/browser';
import { TRANSLATIONS } from '@longrun/words/translations';
import type { HtmlTagDescriptor, Plugin } from 'vite';

function sayInEveryLanguage(id: MessageId): [language: string, sentence: string][] {
  return Object.entries(TRANSLATIONS).map(([language, translation]) => [
    language,
    inTranslation(translation, () => say(id)),
  ]);
}

/** Without scripts the page cannot learn the reader's language, so it shows them all. */
function describeScriptsOff(): HtmlTagDescriptor {
  const children = sayInEveryLanguage('scripts-off').map(([lang, sentence]) => ({
    tag: 'p',
    attrs: { lang },
    children: sentence,
  }));
  const notice = { tag: 'main', attrs: { class: 'cannot-play' }, children };
  return { tag: 'noscript', children: [notice], injectTo: 'body' };
}

function describeTooOld(): HtmlTagDescriptor {
  const sentences = sayInEveryLanguage('too-old').map(([code, text]) => [`data-${code}`, text]);
  const attrs = {
    id: 'too-old',
    async: true,
    src: '/too-old.js',
    ...Object.fromEntries(sentences),
  };
  return { tag: 'script', attrs, injectTo: 'body' };
}

/** Writes into the page what it says to a browser that cannot run the app. */
export function browserNotices(): Plugin {
  return {
    name: 'longrun:browser-notices',
    transformIndexHtml: () => [describeScriptsOff(), describeTooOld()],
  };
}
