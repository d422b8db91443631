// Presses on one board may be handled at once and in different places, so their edits can reach
// Discord in any order. Each handler therefore checks, after its edit, that it showed the present.
import type { GameReview, OpenMatch } from '../api.ts';
import type { Draft } from '../language.ts';
import { boardMessage, resultMessage, type Remarks } from '../message/board.ts';
import type { Message } from '../message/message.ts';
import { explainRefusal } from './refusal.ts';
import type { Request } from './request.ts';

/** How long a board must have rested before it is put right, so that play is not overwritten. */
const REST_MS = 500;

/** How often a finished round is read again for the last of its marks, after such a rest. */
const MARK_READINGS = 20;

export type Show = (message: Draft<Message>) => Promise<void>;

function showsSame(one: OpenMatch, other: OpenMatch): boolean {
  const outline = ({ version, turn, seats }: OpenMatch): string =>
    JSON.stringify([version, turn, seats.map(({ seat, present }) => [seat, present])]);
  return outline(one) === outline(other);
}

/** Null if it cannot be had. The person has their answer by now, so they are told nothing more. */
function tryQuietly<Value>({ report }: Request, asked: Promise<Value>): Promise<Value | null> {
  return asked.catch((error: unknown) => {
    if (explainRefusal(error) === null) report(error);
    return null;
  });
}

/** Null for a game that has none to show yet. */
export async function findReview(
  request: Request,
  { id, record, round }: OpenMatch,
): Promise<GameReview | null> {
  return record && !round ? tryQuietly(request, request.api.askReview(id)) : null;
}

function rest(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, REST_MS));
}

function lacksMarks({ result, round }: OpenMatch): boolean {
  return result !== undefined && round?.scorecard?.par === null;
}

/** After a board has been shown: puts it right if the game has moved on, or adds its review or marks. */
export async function followUp(
  request: Request,
  shown: OpenMatch,
  remarks: Remarks = {},
  show: Show = (message) => request.answer.show(message),
): Promise<void> {
  const read = (): Promise<OpenMatch | null> =>
    tryQuietly(request, request.api.readMatch(shown.id));
  // Any change after this reading comes with an edit that is later than ours.
  const isStill = async (match: OpenMatch): Promise<boolean> => {
    const later = await read();
    return later !== null && showsSame(later, match);
  };
  const present = await read();
  if (!present) return;
  const staysAsResult = shown.kind === 'solo' && shown.result !== undefined && !shown.challenge;
  if (staysAsResult && present.firstVersion !== shown.firstVersion) {
    // The next game has a message of its own. Only an edit with the review can have come so late.
    const { review } = remarks;
    if (review !== undefined) await show(() => resultMessage(shown, review));
  } else if (!showsSame(present, shown)) {
    await rest();
    if (await isStill(present)) await showBoard(request, present, {}, show);
  } else if (lacksMarks(shown)) {
    let later: OpenMatch | null = present;
    for (let reading = 0; reading < MARK_READINGS && later && lacksMarks(later); reading++)
      later = await rest().then(read);
    if (later && !lacksMarks(later)) await showBoard(request, later, remarks, show);
  } else if (shown.record && !shown.round && !shown.challenge && remarks.review === undefined) {
    const review = await findReview(request, shown);
    if (await isStill(shown)) await showBoard(request, shown, { ...remarks, review }, show);
  }
}

export async function showBoard(
  request: Request,
  match: OpenMatch,
  remarks: Remarks = {},
  show: Show = (message) => request.answer.show(message),
): Promise<void> {
  await show(() => boardMessage(match, remarks));
  await followUp(request, match, remarks, show);
}
