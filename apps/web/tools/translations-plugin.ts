import { LANGUAGES } from '@longrun/words';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:translations';
const WORKER = new URL('sw-translations.js', import.meta.url);
const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== 'en');

/** As Workbox's patterns name the built translations. */
export const TRANSLATION_FILES = `assets/{${OTHERS.join()}}-*.json`;

function writeModule(): string {
  const imports = OTHERS.map(
    (language) => `import ${language} from '@longrun/words/translations/${language}.json?url';`,
  );
  return `${imports.join('\n')}\nexport const ADDRESSES = { ${OTHERS.join()} };`;
}

/** Gives the address of each translation to the page, and to the service worker. */
export function translations(): Plugin {
  return {
    name: 'longrun:translations',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? writeModule() : null),
    generateBundle(_options, bundle) {
      const addresses = Object.values(bundle).flatMap((file) => {
        const language = file.type === 'asset' && basename(file.names[0] ?? '', '.json');
        return language && OTHERS.includes(language) ? [[language, `/${file.fileName}`]] : [];
      });
      const list = `self.TRANSLATIONS = ${JSON.stringify(Object.fromEntries(addresses))};`;
      const source = `${list}\n${readFileSync(WORKER, 'utf8')}`;
      this.emitFile({ type: 'asset', fileName: 'sw-translations.js', source });
    },
  };
}
