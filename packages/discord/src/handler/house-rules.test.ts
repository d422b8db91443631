import { rulesOf } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { LANGUAGES, nameHole } from '@longrun/words';
import { expect, test } from 'vitest';
import { writeIn } from '../language.ts';
import { chooseRules } from './house-rules.ts';

test.for(Object.keys(LANGUAGES))(
  'a hole’s name in %s or English, in capitals too, stands for its layout',
  (locale) => {
    for (const hole of COURSES.flatMap(({ holes }) => holes)) {
      for (const name of [writeIn(locale, () => nameHole(hole.id)), nameHole(hole.id)]) {
        const layout = name.replace(/[a-z]/g, (letter) => letter.toUpperCase());
        const chosen = chooseRules('golf', { layout }, { personal: locale, shared: 'en-US' });
        expect(rulesOf(chosen).drawing).toBe(rulesOf(hole).drawing);
      }
    }
  },
);
