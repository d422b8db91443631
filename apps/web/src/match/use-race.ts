// What a race's table and a round's have in common: one's own game, played against a deadline.
import type { MatchView } from '@longrun/match';
import { formatDay, formatDuration } from '@longrun/words';
import { say } from '@longrun/words/friends';
import { computed, onUnmounted, ref, watch, type Ref } from 'vue';
import { dismissQuestion } from '../controls/confirm.ts';
import { refreshGame } from '../server/move-sender.ts';
import { useServerGame, type ServerGame } from '../server/use-server-game.ts';
import { settings } from '../settings/settings.ts';
import { show } from '../shell/navigation.ts';
import { findOwnSeat, type OpenMatch } from './matches.ts';

interface RaceProps<Match extends OpenMatch> {
  readonly match: Match;
  readonly now: number;
  readonly disconnected: boolean;
}

export interface RaceGame<Match> extends ServerGame<Match> {
  /** Like “9:41 left” or “ends Sat 19:00”; empty where it is not to be shown. */
  readonly timeLeft: Readonly<Ref<string>>;
  readonly news: Readonly<Ref<string>>;
  readonly standingsShown: Ref<boolean>;
}

function describeDeadline({ deadline, pace, status }: MatchView, now: number): string {
  if (!deadline) return '';
  const end = Date.parse(deadline);
  if (pace === 'leisure') {
    const time = formatDay(end, { weekday: 'short', hour: 'numeric', minute: '2-digit' });
    return say('time-ends', { time });
  }
  const seconds = Math.max(0, Math.floor((end - now) / 1000));
  // A calm table keeps the clock out of sight until the last minute.
  if (status === 'over' || (settings.calm && seconds > 60)) return '';
  return say('time-left', { time: formatDuration(seconds) });
}

export function useRace<Match extends OpenMatch>(props: RaceProps<Match>): RaceGame<Match> {
  const { id, seats, version, round } = props.match;
  const game = useServerGame('matches', props.match);
  // A challenge opens on its invitation.
  const standingsShown = ref(seats.length === 1 && version === 0 && !round?.solo);

  const news = computed(() => {
    if (game.notice.value) return game.notice.value;
    if (props.disconnected) return say('reconnecting');
    const { result, status } = game.confirmed.value;
    return result && status !== 'over' && props.match.status !== 'over'
      ? say('waiting-for-rivals')
      : '';
  });

  // The same player may be moving in Discord or on another device, and the deadline ends any game.
  watch(
    () => findOwnSeat(props.match)?.moves ?? 0,
    (moves) => moves > game.confirmed.value.version && void refreshGame(id),
  );
  watch(game.gone, () => show({ name: 'match', id }));
  // The deadline may come while the player is being asked whether to finish.
  onUnmounted(dismissQuestion);

  const timeLeft = computed(() => describeDeadline(props.match, props.now));
  return { ...game, timeLeft, news, standingsShown };
}
