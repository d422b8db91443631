import { parseDeal, rulesOf, type Jokers, type RulesChoice, type Variant } from '@longrun/engine';
import { nameVariant } from '@longrun/words';
import { say } from '@longrun/words/discord';
import type { OpenMatch } from '../api.ts';
import { DIFFICULTIES } from '../command.ts';
import { boardMessage, isPrivate } from '../message/board.ts';
import { followMatch } from './race.ts';
import { Refusal } from './refusal.ts';
import type { Request } from './request.ts';
import { findReview, showBoard } from './show.ts';

/** The options of `play`, as typed. */
interface PlayOptions {
  readonly deal?: string | undefined;
  readonly jokers?: string | undefined;
  readonly winnable?: boolean | undefined;
  readonly difficulty?: string | undefined;
  readonly private?: boolean | undefined;
}

function parseJokers({ id, offeredJokers }: Variant, typed: string): Jokers {
  const jokers = offeredJokers.find((choice) => String(choice) === typed);
  if (jokers !== undefined) return jokers;
  throw new Refusal(() =>
    say('jokers-offered', { game: nameVariant(id), most: offeredJokers.at(-1) ?? 0 }),
  );
}

/** The board is placed first, so that `resume` finds a game whose message never arrived. */
async function postBoard(request: Request, match: OpenMatch): Promise<void> {
  const { api, answer, channelId } = request;
  await api.placeBoard(match.id, channelId, match.kind === 'table');
  // A deal with no move in it is over at once, and has a review.
  if (isPrivate(match)) {
    const review = await findReview(request, match);
    await answer.post(() => boardMessage(match, { review }), true);
  } else if (match.result) await showBoard(request, match);
  else await answer.show(() => boardMessage(match));
  if (match.kind === 'table') await followMatch(request, match.id);
}

export async function startSolo(
  request: Request,
  choice: RulesChoice,
  typed: PlayOptions,
): Promise<void> {
  if (typed.private) request.answer.keepPrivate();
  const difficulty = DIFFICULTIES.find((known) => known === typed.difficulty);
  if (typed.deal !== undefined && typed.winnable) throw new Refusal(() => say('deal-or-winnable'));
  if (difficulty && (typed.deal !== undefined || typed.winnable === false))
    throw new Refusal(() => say('difficulty-alone'));
  const jokers =
    typed.jokers === undefined ? undefined : parseJokers(rulesOf(choice), typed.jokers);
  const cards =
    typed.deal === undefined
      ? { winnable: typed.winnable, difficulty }
      : { deal: parseDeal(typed.deal) };
  await postBoard(
    request,
    await request.api.startSolo({ ...choice, jokers, ...cards, private: typed.private }),
  );
}

export async function startTable(request: Request, choice: RulesChoice): Promise<void> {
  if (!request.caller.serverId) throw new Refusal(() => say('table-needs-server'));
  await postBoard(request, await request.api.startTable(choice));
}

export async function resumeGame(request: Request): Promise<void> {
  const id = await request.api.findUnfinished(request.channelId);
  if (id === null) throw new Refusal(() => say('nothing-to-resume'));
  await postBoard(request, await request.api.readMatch(id));
}
