// Presses on one board may be handled at once and in different places, so their edits can reach
// Discord in any order. Each handler therefore checks, after its edit, that it showed the present.
import type { GameReview, OpenMatch } from '../api.ts';
import type { Draft } from '../language.ts';
import { boardMessage, resultMessage, type BoardExtras } from '../message/board.ts';
import type { Message } from '../message/message.ts';
import { explainRefusal } from './refusal.ts';
import type { Request } from './request.ts';

/** An outdated board is redrawn only if no press has followed for this long, and drawn its own. */
const SETTLE_MS = 500;

/** How often a finished round is read again, while the solver works out its par and coach. */
const MARK_READINGS = 20;

export type Show = (message: Draft<Message>) => Promise<void>;

function showsSame(one: OpenMatch, other: OpenMatch): boolean {
  const outline = ({ version, turn, seats }: OpenMatch): string =>
    JSON.stringify([version, turn, seats.map(({ seat, present }) => [seat, present])]);
  return outline(one) === outline(other);
}

/** Null on a failure. The person has their answer by now, so a fault is only logged. */
function ignoreFailure<Value>({ report }: Request, asked: Promise<Value>): Promise<Value | null> {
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
  return record && !round ? ignoreFailure(request, request.api.askReview(id)) : null;
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}

function lacksMarks({ result, round }: OpenMatch): boolean {
  return result !== undefined && round?.scorecard?.par === null;
}

/** Redraws a board that was just shown, if the game has moved on or its review or par is now known. */
export async function refreshBoard(
  request: Request,
  shown: OpenMatch,
  extras: BoardExtras = {},
  show: Show = (message) => request.answer.show(message),
): Promise<void> {
  const read = (): Promise<OpenMatch | null> =>
    ignoreFailure(request, request.api.readMatch(shown.id));
  // Any change after this reading comes with an edit that is later than ours.
  const isUnchanged = async (match: OpenMatch): Promise<boolean> => {
    const later = await read();
    return later !== null && showsSame(later, match);
  };
  const present = await read();
  if (!present) return;
  const staysAsResult = shown.kind === 'solo' && shown.result !== undefined && !shown.challenge;
  if (staysAsResult && present.firstVersion !== shown.firstVersion) {
    // The next game has a message of its own. Only an edit with the review can have come so late.
    const { review } = extras;
    if (review !== undefined) await show(() => resultMessage(shown, review));
  } else if (!showsSame(present, shown)) {
    await pause();
    if (await isUnchanged(present)) await showBoard(request, present, {}, show);
  } else if (lacksMarks(shown)) {
    let later: OpenMatch | null = present;
    for (let reading = 0; reading < MARK_READINGS && later && lacksMarks(later); reading++)
      later = await pause().then(read);
    if (later && !lacksMarks(later)) await showBoard(request, later, extras, show);
  } else if (shown.record && !shown.round && !shown.challenge && extras.review === undefined) {
    const review = await findReview(request, shown);
    if (await isUnchanged(shown)) await showBoard(request, shown, { ...extras, review }, show);
  }
}

export async function showBoard(
  request: Request,
  match: OpenMatch,
  extras: BoardExtras = {},
  show: Show = (message) => request.answer.show(message),
): Promise<void> {
  await show(() => boardMessage(match, extras));
  await refreshBoard(request, match, extras, show);
}
