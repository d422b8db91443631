// The page's requests about races and tables.
import type { VariantId } from '@longrun/engine';
import { COUNTDOWN_SECONDS } from '@longrun/match';
import type { MatchView, PlayView, SeatView, Strength } from '@longrun/match';
import { nameVariant } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { actAsPlayer, findPlayer, outliveToken } from '../player/player.ts';
import { answerTo, api } from '../server/api.ts';

/** A match with a game that this player may see. */
export type OpenMatch = MatchView & PlayView;

export type MatchStyle = 'live' | 'leisure' | 'table';

const route = api.matches[':id'];

export function findStyle({ pace }: MatchView): MatchStyle {
  return pace ?? 'table';
}

export function nameMatch(style: MatchStyle, variant: VariantId): string {
  return say('heading', { kind: style, game: nameVariant(variant) });
}

export function findOwnSeat({ seats, you }: MatchView): SeatView | undefined {
  return seats.find(({ seat }) => seat === you);
}

export function nameHost({ seats }: MatchView): string {
  return seats.find(({ host }) => host)?.name ?? '';
}

export async function readMatch(typed: string): Promise<MatchView> {
  await findPlayer();
  return outliveToken(() => answerTo(route.$get({ param: { id: encodeURIComponent(typed) } })));
}

export function makeMatch(
  style: MatchStyle,
  variant: VariantId,
  friends: number,
): Promise<MatchView> {
  const race = { kind: 'race', variant } as const;
  const json = {
    table: { kind: 'table', variant } as const,
    live: race,
    leisure: { ...race, pace: 'leisure', expected: friends + 1 } as const,
  }[style];
  return actAsPlayer(() => answerTo(api.matches.$post({ json })));
}

/** Nobody waits for a challenge, so it has no countdown. */
export function startMatch({ id, pace }: MatchView): Promise<MatchView> {
  const countdown = pace === 'leisure' ? 0 : COUNTDOWN_SECONDS;
  return answerTo(route.start.$post({ param: { id }, json: { countdown } }));
}

export function joinAs({ id }: MatchView, name: string | null): Promise<MatchView> {
  return actAsPlayer(async () => {
    if (name !== null) await answerTo(api.players.me.$patch({ json: { name } }));
    return answerTo(route.join.$post({ param: { id } }));
  });
}

export function changeSeat(
  { id }: MatchView,
  change: 'join' | 'leave' | 'skip',
): Promise<MatchView> {
  return answerTo(route[change].$post({ param: { id } }));
}

export function seatCoach({ id }: MatchView, strength: Strength): Promise<MatchView> {
  return answerTo(route.coaches.$post({ param: { id }, json: { strength } }));
}

export function removeSeat({ id }: MatchView, seat: number): Promise<MatchView> {
  return answerTo(route.seats[':seat'].$delete({ param: { id, seat: String(seat) } }));
}

export function dealAgain({ id, version }: OpenMatch, deal: 'retry' | 'new'): Promise<MatchView> {
  return answerTo(route.deals.$post({ param: { id }, json: { version, deal } }));
}

export function askForRematch({ id }: MatchView): Promise<MatchView> {
  return answerTo(route.rematch.$post({ param: { id } }));
}
