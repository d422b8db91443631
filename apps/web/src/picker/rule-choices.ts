// The choices that the picker and the layout maker both offer.
import { KINGS } from '@longrun/engine';
import { nameKings, summarizeKings } from '@longrun/words';
import { say } from '@longrun/words/house';

export const FACES = [
  { value: false, label: say('face-up') },
  { value: true, label: say('face-down') },
];

export const KING_RULES = KINGS.map((value) => ({
  value,
  label: nameKings(value),
  note: summarizeKings(value),
}));
