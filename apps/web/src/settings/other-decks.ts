// The faces and backs that load only once they are chosen.
import { cardBack, OTHER_BACKS, otherBack, type FaceOptions } from '@longrun/art';

export { largePrintFace } from '@longrun/art';

/** A back that this release does not know is drawn as the usual one. */
export function drawBack(name: string, form: FaceOptions): string {
  const known = OTHER_BACKS.find((back) => back === name);
  return known ? otherBack(known, form) : cardBack(form);
}
