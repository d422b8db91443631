// Giving up a game cannot be taken back, so it is asked about first, in private.
import { say } from '@longrun/words/discord';
import { say as sayOfRounds } from '@longrun/words/discord-rounds';
import type { OpenMatch } from '../api.ts';
import { boardMessage, isPrivate } from '../message/board.ts';
import type { Ending, EndingButton } from '../message/button-id.ts';
import { endingQuestion } from '../message/questions.ts';
import { findRefusedMatch, refuseInMatch } from './refusal.ts';
import type { Request } from './request.ts';
import { findReview, refreshBoard, type Show } from './show.ts';

export async function endGame(
  { api, channelId }: Request,
  { id, version }: Pick<OpenMatch, 'id' | 'version'>,
  action: Ending,
): Promise<OpenMatch> {
  if (action === 'resign') return api.makeMove(id, version, action);
  const dealt = await api.dealAgain(id, version, action);
  await api.placeBoard(id, channelId, dealt.kind === 'table');
  return dealt;
}

export async function askToEnd(request: Request, match: OpenMatch, action: Ending): Promise<void> {
  const { api, answer, token } = request;
  if (match.kind === 'table' && !match.mayEnd) throw refuseInMatch('not-host', match);
  if (match.kind !== 'table' && match.you === null) throw refuseInMatch('not-your-game', match);
  // A press on the question cannot edit the board. This token can, once it has shown the board.
  await api.keepBoardToken(match.id, token);
  await answer.show(() => boardMessage(match, { showsNextHole: true }));
  await answer.post(() => endingQuestion(match, action), true);
  await refreshBoard(request, match);
}

function isSameTableGame({ kind, result, firstVersion = 0 }: OpenMatch, asked: number): boolean {
  return kind === 'table' && !result && firstVersion <= asked;
}

/** Null if the game has moved on. At a table, the host's yes holds even if others have moved since. */
async function endAsAsked(request: Request, button: EndingButton): Promise<OpenMatch | null> {
  try {
    return await endGame(request, button, button.action);
  } catch (error) {
    const present = findRefusedMatch(error);
    if (!present || present.version === button.version) throw error;
    const { version, lastMove } = present;
    if (isSameTableGame(present, button.version))
      return endAsAsked(request, { ...button, version });
    // A second tap on the same answer.
    return button.action !== 'resign' && lastMove === null ? present : null;
  }
}

/** Edits the board that the question was about. If that cannot be done, posts a new one. */
async function updateBoard(request: Request, match: OpenMatch): Promise<void> {
  const { api, answer } = request;
  const token = await api.findBoardToken(match.id);
  if (token !== null) {
    const revise: Show = (message) => answer.revise(token, message, isPrivate(match));
    const revised = await revise(() => boardMessage(match)).then(
      () => true,
      () => false,
    );
    if (revised) return refreshBoard(request, match, {}, revise);
  }
  const review = await findReview(request, match);
  await answer.post(() => boardMessage(match, { review }), isPrivate(match));
}

export async function answerEnding(request: Request, button: EndingButton): Promise<void> {
  const { answer } = request;
  if (!button.confirmed) return answer.show(() => ({ body: say('ask-kept') }));
  const match = await endAsAsked(request, button);
  if (!match) return answer.show(() => ({ body: say('ask-too-late') }));
  await answer.show(() => ({
    body: match.round ? sayOfRounds('hole-done') : say('ask-done', { action: button.action }),
  }));
  await updateBoard(request, match);
}
