import { cardLabel, rulesOf } from '@longrun/engine';
import { explainNoHint, formatSeries } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfMatch } from '@longrun/words/match';
import type { OpenMatch } from '../api.ts';
import type { Draft } from '../language.ts';
import { boardMessage, isPrivate, resultMessage, type BoardExtras } from '../message/board.ts';
import { PAGES, type BoardButton, type Ending } from '../message/button-id.ts';
import { nameSeat } from '../message/markdown.ts';
import type { Message } from '../message/message.ts';
import { rulesMessage } from '../message/rules.ts';
import { findSeatInTurn } from '../message/standings.ts';
import { shareDaily } from './daily.ts';
import { askToEnd, endGame } from './ending.ts';
import { followMatch } from './race.ts';
import { findRefusedMatch, refuseInMatch } from './refusal.ts';
import type { Request } from './request.ts';
import { findReview, showBoard } from './show.ts';

/** For a press on an outdated board. A double tap on one button needs no notice. */
function explainLatePress(match: OpenMatch, { version, action }: BoardButton): Draft | undefined {
  if (match.daily && match.now >= match.daily.closesAt) return () => sayOfMatch('daily-closed');
  const repeated = match.lastMove
    ? match.lastMove === action
    : action === 'retry' || action === 'new' || match.kind === 'round';
  return repeated && version === match.version - 1 ? undefined : () => say('notice-earlier-board');
}

/** A late press changes nothing. At a table, anyone's brings the board up to date. */
function answerLatePress(request: Request, match: OpenMatch, button: BoardButton): Promise<void> {
  if (match.kind !== 'table' && match.you === null) throw refuseInMatch('not-your-game', match);
  const notice = explainLatePress(match, button);
  // A second tap must not put the new game in the place of the result.
  const dealt =
    match.kind === 'solo' &&
    !match.challenge &&
    notice === undefined &&
    ['retry', 'new'].includes(button.action);
  return dealt
    ? request.answer.note(() => say('notice-dealt'))
    : showBoard(request, match, { notice });
}

async function askHint({ api }: Request, match: OpenMatch): Promise<BoardExtras> {
  const { version, move, detail } = await api.askHint(match.id);
  if (version !== match.version) return {};
  return move && detail ? { hint: { move, detail } } : { notice: () => explainNoHint(match.view) };
}

/** At a table the turn may have passed, so this press's token is kept for pinging the next player. */
async function showChange(request: Request, match: OpenMatch, extras?: BoardExtras): Promise<void> {
  const following = match.kind === 'table' && followMatch(request, match.id).catch(request.report);
  await Promise.all([showBoard(request, match, extras), following]);
}

async function drawUntilFit(request: Request, { id, version }: BoardButton): Promise<void> {
  const match = await request.api.drawUntilFit(id, version);
  const drawn = match.events.flatMap((event) =>
    event.type === 'drew' ? cardLabel(event.card) : [],
  );
  const notice: Draft = () =>
    say('notice-drawn', { count: drawn.length, cards: formatSeries(drawn) });
  await showBoard(request, match, { notice });
}

/** The result stays in the channel. A table's board keeps its message, which follows the match. */
async function dealAfterResult(
  request: Request,
  finished: OpenMatch,
  action: Ending,
): Promise<void> {
  const { answer } = request;
  const review = await findReview(request, finished);
  const result: Draft<Message> = () => resultMessage(finished, review);
  const next = await endGame(request, finished, action);
  if (next.kind === 'table') {
    await showChange(request, next);
    return answer.post(result, false);
  }
  await answer.show(result);
  const nextReview = await findReview(request, next);
  await answer.post(() => boardMessage(next, { review: nextReview }), isPrivate(next));
}

async function runAction(request: Request, button: BoardButton): Promise<void> {
  const { api, answer } = request;
  const { id, version, action } = button;
  switch (action) {
    case 'share':
      return shareDaily(request, id);
    case 'until':
      return drawUntilFit(request, button);
    case 'rules': {
      const rules = rulesOf(await api.readMatch(id));
      return answer.post(() => rulesMessage(rules), true);
    }
    // These mean the same on any board, so a move just made does not void them.
    case 'join':
    case 'leave':
      return showChange(request, await api.changeSeats(id, action));
    case 'page0':
    case 'page1':
    case 'page2':
      return showBoard(request, await api.readMatch(id), { page: PAGES.indexOf(action) });
    case 'next':
    case 'hint':
    case 'skip':
    case 'resign':
    case 'retry':
    case 'new':
      break;
    default:
      return (action === 'draw' ? showChange : showBoard)(
        request,
        await api.makeMove(id, version, action),
      );
  }
  const match = await api.readMatch(id);
  if (match.version !== version) return answerLatePress(request, match, button);
  if (action === 'next') return showBoard(request, match, { showsNextHole: true });
  if (action === 'hint') return showBoard(request, match, await askHint(request, match));
  if (action === 'skip') {
    const notice: Draft = () => say('notice-skipped', { name: nameSeat(findSeatInTurn(match)) });
    return showChange(request, await api.changeSeats(id, action), { notice });
  }
  // Nearly every hole ends with nothing left to play, and nine questions would only be in the way.
  const holeIsStuck = match.kind === 'round' && match.view.status === 'stuck';
  if (!match.result && !holeIsStuck && match.challenge?.progress.status !== 'missed')
    return askToEnd(request, match, action);
  if (match.result && action !== 'resign' && !match.challenge)
    return dealAfterResult(request, match, action);
  return showChange(request, await endGame(request, match, action));
}

export async function pressOnBoard(request: Request, button: BoardButton): Promise<void> {
  try {
    await runAction(request, button);
  } catch (error) {
    const present = findRefusedMatch(error);
    const seating = button.action === 'join' || button.action === 'leave';
    if (!present || seating || present.version === button.version) throw error;
    await answerLatePress(request, present, button);
  }
}
