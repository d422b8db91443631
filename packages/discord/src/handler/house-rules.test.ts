import { rulesOf } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { nameHole } from '@longrun/words';
import { expect, test } from 'vitest';
import { chooseRules } from './house-rules.ts';

test('a hole’s name, in any letter case, stands for its layout', () => {
  for (const hole of COURSES.flatMap(({ holes }) => holes)) {
    const chosen = chooseRules('golf', { layout: nameHole(hole.id).toUpperCase() });
    expect(rulesOf(chosen).drawing).toBe(rulesOf(hole).drawing);
  }
});
