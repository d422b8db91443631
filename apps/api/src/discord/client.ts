// The API as the Discord handlers call it, for either way in.
import { hasGame, type Api, type ApiClient, type Caller, type OpenMatch } from '@longrun/discord';
import { COUNTDOWN_SECONDS, MAX_SEATS, type MatchView } from '@longrun/match';
import { hc, parseResponse as read } from 'hono/client';
import type { Api as Routes } from '../index.ts';
import { createSender, type BotConnection } from './connection.ts';
import type { discordRoutes } from './routes.ts';

export type { BotConnection };
export { createImportClient, type ImportClient } from './import/client.ts';
export { createNewsClient, type NewsClient } from './news/client.ts';
export type { Day, OldBoard, OldDaily, OldPerson, OldResult } from './import/parts.ts';

/** On the Worker, an interaction's work is cut off after 30 s. */
const RETRY_POLICY = { timeoutMs: 12_000, retries: 3, longestWaitMs: 4000 };

function describeCaller({ userId, name, serverId, moderator }: Caller): Record<string, string> {
  return {
    'Longrun-Discord-User': userId,
    // Half a surrogate pair cannot be encoded.
    'Longrun-Discord-Name': encodeURIComponent(name.replace(/\p{Cs}/gu, '')),
    ...(serverId !== null && { 'Longrun-Discord-Server': serverId }),
    ...(moderator && { 'Longrun-Discord-Moderator': 'true' }),
  };
}

async function requireGame(asked: Promise<MatchView>): Promise<OpenMatch> {
  const match = await asked;
  if (hasGame(match)) return match;
  throw new Error(`The ${match.kind} that a board names has no game to show.`);
}

export function createApiClient(connection: BotConnection): ApiClient {
  const fetch = createSender(connection, RETRY_POLICY);
  return (caller): Api => {
    const options = { fetch, headers: describeCaller(caller) };
    const { challenges, matches, daily, players, puzzles, recoveries, weekly } = hc<Routes>(
      connection.url,
      options,
    ).v1;
    const discord = hc<typeof discordRoutes>(`${connection.url}/v1/discord`, options);
    const [match, day, me, board] = [
      matches[':id'],
      daily[':variant'],
      players.me,
      discord.boards[':matchId'],
    ] as const;
    const share = board.shares[':channelId'];
    return {
      startSolo: (choices) =>
        requireGame(read(matches.$post({ json: { kind: 'solo', ...choices } }))),
      async startTable(choice) {
        const { id } = await read(matches.$post({ json: { kind: 'table', ...choice } }));
        return requireGame(read(match.start.$post({ param: { id }, json: {} })));
      },
      readMatch: (id) => requireGame(read(match.$get({ param: { id } }))),
      makeMove: (id, version, move) =>
        requireGame(read(match.moves.$post({ param: { id }, json: { version, moves: [move] } }))),
      async drawUntilFit(id, version) {
        const drawn = await read(match.draws.$post({ param: { id }, json: { version } }));
        return { ...(await requireGame(Promise.resolve(drawn))), events: drawn.events };
      },
      dealAgain: (id, version, deal) =>
        requireGame(read(match.deals.$post({ param: { id }, json: { version, deal } }))),
      changeSeats: (id, change) => requireGame(read(match[change].$post({ param: { id } }))),
      askHint: (id) => read(match.hint.$get({ param: { id }, query: {} })),
      askReview: (id) => read(match.review.$get({ param: { id }, query: {} })),

      async startRace(choice, atLeisure) {
        const terms = atLeisure && ({ pace: 'leisure', expected: MAX_SEATS } as const);
        const race = await read(matches.$post({ json: { kind: 'race', ...choice, ...terms } }));
        return atLeisure ? read(match.start.$post({ param: { id: race.id }, json: {} })) : race;
      },
      watchMatch: (typed) =>
        read(
          match.$get({
            param: { id: encodeURIComponent(typed.replace(/[^\p{L}\p{N}_-]/gu, '') || '-') },
          }),
        ),
      changeMatch(id, change) {
        const param = { id };
        if (change === 'start')
          return read(match.start.$post({ param, json: { countdown: COUNTDOWN_SECONDS } }));
        if (change === 'coach')
          return read(match.coaches.$post({ param, json: { strength: 'steady' } }));
        return read(match[change].$post({ param }));
      },
      removeSeat: (id, seat) =>
        read(match.seats[':seat'].$delete({ param: { id, seat: String(seat) } })),
      followMatch: (matchId, json) => read(board.post.$put({ param: { matchId }, json })),
      choosePings: (on) => read(discord.pings.$put({ json: { on } })),
      chooseDailyChannel: (channelId, locale) =>
        read(discord['daily-channel'].$put({ json: { channelId, locale } })),

      readDaily: (variant) => read(day.$get({ param: { variant }, query: {} })),
      startDaily: (variant) => read(day.games.$post({ param: { variant } })),
      readLeaderboard: (variant, date, limit) =>
        read(day.leaderboard.$get({ param: { variant }, query: { date, limit, server: 'true' } })),
      readTotals: (variant, period, date, limit) =>
        read(
          day.totals.$get({ param: { variant }, query: { period, date, limit, server: 'true' } }),
        ),

      async startRound(course, kind) {
        const terms = {
          alone: { solo: true },
          live: {},
          leisure: { pace: 'leisure', expected: MAX_SEATS } as const,
        }[kind];
        const round = await read(matches.$post({ json: { kind: 'round', course, ...terms } }));
        if (kind !== 'leisure') return round;
        return read(match.start.$post({ param: { id: round.id }, json: {} }));
      },
      readBestRounds: async () => (await read(me.rounds.$get())).best,
      readWeekly: () => read(weekly.$get({ query: {} })),
      startWeekly: () => read(weekly.rounds.$post()),
      readWeeklyLeaderboard(week, limit) {
        const server = caller.serverId === null ? 'false' : 'true';
        return read(weekly.leaderboard.$get({ query: { limit, server, ...(week && { week }) } }));
      },

      readChallenges: (date) => read(challenges.daily.$get({ query: { date } })),
      readChallenge: (number) =>
        read(challenges[':number'].$get({ param: { number: String(number) } })),
      startChallenge: (number) =>
        read(challenges[':number'].games.$post({ param: { number: String(number) } })),

      tryPuzzle: (number, moves) =>
        read(
          puzzles[':number'].tries.$post({ param: { number: String(number) }, json: { moves } }),
        ),

      readProfile: () => read(me.$get()),
      async isLinked() {
        const { devices, recoveryKey } = await read(me.devices.$get());
        return devices.length > 0 || recoveryKey;
      },
      makeLinkCode: () => read(me.links.$post()),
      async redeemLinkCode(key) {
        await read(recoveries.$post({ json: { key } }));
      },
      showDiscordName: (showName) => read(me.discord.$patch({ json: { showName } })),
      unlink: () => read(me.discord.$delete()),
      erasePlayer: () => read(me.$delete()),

      placeBoard: (matchId, channelId, table) =>
        read(board.$put({ param: { matchId }, json: { channelId, table } })),
      findUnfinished: async (channelId) =>
        (await read(discord.channels[':channelId'].unfinished.$get({ param: { channelId } }))).id,
      claimShare: async (matchId, channelId) =>
        (await read(share.$put({ param: { matchId, channelId } }))).first,
      releaseShare: (matchId, channelId) => read(share.$delete({ param: { matchId, channelId } })),
      keepBoardToken: (matchId, token) =>
        read(board.token.$put({ param: { matchId }, json: { token } })),
      findBoardToken: async (matchId) =>
        (await read(board.token.$get({ param: { matchId } }))).token,
    };
  };
}
