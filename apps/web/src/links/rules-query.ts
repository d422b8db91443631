// Reads what `writeLink` put in an address. The engine checks the values.
import type { HouseRules, Kings, SchemeId } from '@longrun/engine';

function readLayout(text: string): string {
  return text.replace(/o/gi, '#').replaceAll('-', '\n');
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
