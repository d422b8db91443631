// A match's id is the name of its Durable Object.
import { say } from '@longrun/words/match';
import { customAlphabet } from 'nanoid';
import type { Env } from '../env.ts';
import { Problem } from '../problem.ts';
import type { Referee } from './referee.ts';

const GAME_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
/** What the bot of 0.1.0 called its boards. */
const BOARD_ID = /^[\w-]{12}$/;

/** Without vowels a code spells no word, and without digits none looks like a letter. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 9;
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
const MAX_TYPED_LENGTH = 64;

const drawCode = customAlphabet(CODE_LETTERS, CODE_LENGTH);

function groupCode(letters: string): string {
  return letters.replace(/(.{3})(?=.)/g, '$1-');
}

/** The id of a table or a race is also its code to read aloud: `KQM-XPD-RTV`. */
export function newMatchCode(): string {
  return groupCode(drawCode());
}

export function unknownGame(): Problem {
  const detail = 'There is no game with this id. Unfinished games are erased after 30 idle days.';
  return new Problem('unknown-game', detail);
}

export function unknownMatch(): Problem {
  return new Problem('unknown-match', say('unknown-match'));
}

/** A code may be typed in any letter case, with or without its gaps. */
function readId(typed: string): string | null {
  if (typed.length > MAX_TYPED_LENGTH) return null;
  const letters = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}.]/gu, '')
    .toUpperCase();
  if (CODE.test(letters)) return groupCode(letters);
  return GAME_ID.test(typed) || BOARD_ID.test(typed) ? typed : null;
}

export function findReferee(
  env: Env,
  typed: string,
  unknown: () => Problem = unknownMatch,
): DurableObjectStub<Referee> {
  const id = readId(typed);
  if (id === null) throw unknown();
  return env.GAMES.getByName(id);
}
