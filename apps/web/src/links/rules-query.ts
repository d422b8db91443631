// House rules in an address. The engine checks the values.
import type { HouseRules, Kings, RulesChoice, SchemeId } from '@longrun/engine';

/** `#` and line breaks would be percent-encoded, so a card is `o` and `-` parts the rows. */
function writeLayout(layout: string): string {
  return layout.replaceAll('#', 'o').replaceAll('\n', '-');
}

function readLayout(text: string): string {
  return text.replace(/o/gi, '#').replaceAll('-', '\n');
}

/** Takes checked rules: those of a setup, or of `choiceOf`. */
export function writeRulesQuery({ variant, rules = {} }: RulesChoice): URLSearchParams {
  const { layout, kings, scoring, faceDown } = rules;
  return new URLSearchParams({
    variant,
    ...(layout && { layout: writeLayout(layout) }),
    ...(kings && { kings }),
    ...(scoring && { scoring }),
    ...(faceDown !== undefined && { facedown: faceDown ? 'on' : 'off' }),
  });
}

export function readRulesQuery(query: URLSearchParams, faceDown?: boolean): HouseRules {
  const layout = query.get('layout');
  const readWord = (name: string): string | undefined => query.get(name)?.trim().toLowerCase();
  return {
    layout: layout === null ? undefined : readLayout(layout),
    kings: readWord('kings') as Kings | undefined,
    scoring: readWord('scoring') as SchemeId | undefined,
    faceDown,
  };
}
