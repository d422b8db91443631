// The page's requests about races, rounds and tables.
import { toRulesChoice, type RulesChoice } from '@longrun/engine';
import { COUNTDOWN_SECONDS } from '@longrun/match';
import type { CourseId, MatchView, PlayView, SeatView, Strength } from '@longrun/match';
import { describeHouseRules, nameCourse, nameGame } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { say as sayOfWeekly } from '@longrun/words/weekly';
import { actAsPlayer, findPlayer, retryWithoutToken } from '../player/player.ts';
import { readAnswer, api } from '../server/api.ts';

/** A match with a game that this player may see. */
export type OpenMatch = MatchView & PlayView;

export type RoundMatch = MatchView & Required<Pick<MatchView, 'round'>>;

export type MatchStyle = 'live' | 'leisure' | 'table';

/** What is played, and how. With a course it is a round, whatever the rules say. */
export interface MatchChoice extends RulesChoice {
  readonly style: MatchStyle;
  readonly course?: CourseId | undefined;
}

const route = api.matches[':id'];

export function isRound<Match extends MatchView>(match: Match): match is Match & RoundMatch {
  return match.round !== undefined;
}

export function findChoice(match: MatchView): MatchChoice {
  const { variant, round } = match;
  return {
    style: match.pace ?? 'table',
    ...(round ? { variant, course: round.course } : toRulesChoice(match)),
  };
}

export function nameChoice(choice: MatchChoice): string {
  const { style, course } = choice;
  if (course) return say('heading-round', { kind: style, course: nameCourse(course) });
  return say('heading', { kind: style, game: nameGame(choice) });
}

export function nameMatch(match: MatchView): string {
  return match.weekly ? sayOfWeekly('title') : nameChoice(findChoice(match));
}

/** Empty for a round, whose holes each have rules of their own. */
export function describeMatchRules(match: MatchView): string {
  return match.round ? '' : describeHouseRules(match);
}

export function explainChoice({ style, course }: MatchChoice): string {
  if (!course) return say(`make-${style}-note`);
  return say(`make-${style}-round-note`);
}

export function findOwnSeat({ seats, you }: MatchView): SeatView | undefined {
  return seats.find(({ seat }) => seat === you);
}

export function nameHost({ seats }: MatchView): string {
  return seats.find(({ host }) => host)?.name ?? '';
}

export async function readMatch(typed: string): Promise<MatchView> {
  await findPlayer();
  return retryWithoutToken(() =>
    readAnswer(route.$get({ param: { id: encodeURIComponent(typed) } })),
  );
}

export function makeMatch(choice: MatchChoice, friends: number): Promise<MatchView> {
  const { style, course } = choice;
  const race = course
    ? ({ kind: 'round', course } as const)
    : ({ kind: 'race', ...toRulesChoice(choice) } as const);
  const json = {
    table: { kind: 'table', ...toRulesChoice(choice) } as const,
    live: race,
    leisure: { ...race, pace: 'leisure', expected: friends + 1 } as const,
  }[style];
  return actAsPlayer(() => readAnswer(api.matches.$post({ json })));
}

/** Nobody waits for a challenge, so it has no countdown. */
export function startMatch({ id, pace }: MatchView): Promise<MatchView> {
  const countdown = pace === 'leisure' ? 0 : COUNTDOWN_SECONDS;
  return readAnswer(route.start.$post({ param: { id }, json: { countdown } }));
}

export function joinAs({ id }: MatchView, name: string | null): Promise<MatchView> {
  return actAsPlayer(async () => {
    if (name !== null) await readAnswer(api.players.me.$patch({ json: { name } }));
    return readAnswer(route.join.$post({ param: { id } }));
  });
}

export function changeSeat(
  { id }: MatchView,
  change: 'join' | 'leave' | 'skip',
): Promise<MatchView> {
  return readAnswer(route[change].$post({ param: { id } }));
}

export function seatCoach({ id }: MatchView, strength: Strength): Promise<MatchView> {
  return readAnswer(route.coaches.$post({ param: { id }, json: { strength } }));
}

export function removeSeat({ id }: MatchView, seat: number): Promise<MatchView> {
  return readAnswer(route.seats[':seat'].$delete({ param: { id, seat: String(seat) } }));
}

export function dealAgain({ id, version }: OpenMatch, deal: 'retry' | 'new'): Promise<MatchView> {
  return readAnswer(route.deals.$post({ param: { id }, json: { version, deal } }));
}

export function askForRematch({ id }: MatchView): Promise<MatchView> {
  return readAnswer(route.rematch.$post({ param: { id } }));
}
