// What the bot has to say without being asked, as the API hands it out. Each item is handed out once.
import type { VariantId } from '@longrun/engine';
import type { MatchView } from '@longrun/match';
import type { Entry } from './api.ts';

/** A message, and the ways to reach it. */
export interface MessageAddress {
  /** Null until Discord has told it. */
  readonly messageId: string | null;
  /** Of an interaction that can reach the message, while that lasts. */
  readonly token: string | null;
}

/** Where a table or a race is shown to a channel. */
export interface Post extends MessageAddress {
  readonly channelId: string;
  readonly applicationId: string;
  /** The origin of the web app. */
  readonly site: string;
  /** Discord's code for the channel's language. Null for English. */
  readonly locale: string | null;
}

export interface MatchNews {
  /** As a watcher in the post's server may see it. */
  readonly match: MatchView;
  readonly post: Post;
  readonly redraw: boolean;
  /** The Discord user whose turn has begun, unless they want no pings. */
  readonly ping: string | null;
  /** The ping of a turn that has passed. */
  readonly oldPing: MessageAddress | null;
}

export interface MatchOutcome {
  readonly messageId?: string | undefined;
  readonly ping?: MessageAddress | undefined;
  /** `later` to be handed the redrawing again, and `gone` to hear no more of this post. */
  readonly failure?: 'later' | 'gone' | undefined;
}

export interface DailyResults {
  readonly variant: VariantId;
  readonly par: number;
  readonly total: number;
  readonly entries: readonly Entry[];
}

export interface DailyNews {
  readonly serverId: string;
  readonly channelId: string;
  readonly locale: Post['locale'];
  readonly date: string;
  readonly streak: number;
  /** Only the dailies that someone in the server played. */
  readonly results: readonly DailyResults[];
}

export interface News {
  readonly matches: readonly MatchNews[];
  readonly dailies: readonly DailyNews[];
}

/** Records which news reached Discord. */
export interface NewsStore {
  settleMatch(matchId: string, channelId: string, outcome: MatchOutcome): Promise<void>;
  /** For a post that could not be made, so that it is handed out again. */
  releaseDaily(serverId: string, date: string): Promise<void>;
}
