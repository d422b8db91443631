import { Problem } from '../problem.ts';

export const MAX_NAME_CHARACTERS = 32;
/** Room for 32 of the longest emoji. */
const MAX_NAME_UNITS = 512;

// Marks that come along unseen with pasted text, and could turn a leaderboard's line around.
const STRAY = /[\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u;
const PILED_MARKS = /(?:\p{M}\p{Cf}*){9}/u;

// Unicode lets one cluster grow without end. Only these shapes are drawn as a single character.
const ONE_CHARACTER = [
  new RegExp(String.raw`^\p{RGI_Emoji}$`, 'v'),
  // An old Korean syllable, which has no composed form.
  /^(?:[\u1100-\u115f][\u1160-\u11a7]|[가-힣])[\u11a8-\u11ff]?\p{M}*$/u,
  // A letter with its marks, or a conjunct of up to four. Thai and Lao have a vowel that is a letter.
  /^\p{L}(?:\p{M}[\p{M}\p{Join_Control}]*\p{L}){0,3}[\p{M}\p{Join_Control}]*[\u0e33\u0eb3]?$/u,
  // Half-width kana, whose voicing marks are letters.
  /^[\uff66-\uff9d][\uff9e\uff9f]$/u,
];
const TAKES_ROOM = /[^\p{Mn}\p{Me}\p{Join_Control}]/gu;

const MOODS =
  'Bright Calm Clever Gentle Golden Jolly Keen Lucky Mellow Merry Nimble Quiet Steady Sunny Swift Wise';
const ANIMALS =
  'Badger Crane Deer Dolphin Finch Fox Hare Heron Ibex Lark Lynx Otter Owl Puffin Robin Wren';

function badName(detail: string): Problem {
  return new Problem('bad-name', detail, { field: 'name' });
}

function pickWord(words: string): string {
  const list = words.split(' ');
  return list[Math.floor(Math.random() * list.length)] ?? '';
}

export function defaultName(): string {
  return `${pickWord(MOODS)} ${pickWord(ANIMALS)}`;
}

/** Counts as a reader would: a flag, a family or a letter with its accents is one. */
function countCharacters(name: string): number {
  let count = 0;
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    const single = ONE_CHARACTER.some((shape) => shape.test(segment));
    count += single ? 1 : (segment.match(TAKES_ROOM)?.length ?? 1);
  }
  return count;
}

export function parseName(typed: string): string {
  const name = typed.replace(STRAY, '').replace(/\s+/g, ' ').trim().normalize('NFC');
  if (name.length > MAX_NAME_UNITS || countCharacters(name) > MAX_NAME_CHARACTERS) {
    throw badName(`A name has at most ${MAX_NAME_CHARACTERS} characters.`);
  }
  if (UNPRINTABLE.test(name)) throw badName('A name cannot hold control or broken characters.');
  if (BLANK.test(name)) throw badName('A name needs at least one visible character.');
  if (PILED_MARKS.test(name)) throw badName('A letter of a name takes at most 8 accents.');
  return name;
}

/** For a name that the player did not type here: null in place of a refusal. */
export function fitName(name: string): string | null {
  try {
    return parseName(name);
  } catch {
    return null;
  }
}
