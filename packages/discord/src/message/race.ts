// What a channel sees of a race, or of a table that has not started. It shows no card.
import { isRace, type MatchView } from '@longrun/match';
import { describeHouseRules, nameVariant } from '@longrun/words';
import { say as sayOfDiscord } from '@longrun/words/discord';
import { say } from '@longrun/words/discord-matches';
import { say as sayOfRounds } from '@longrun/words/discord-rounds';
import { say as sayOfFriends } from '@longrun/words/friends';
import { hasGame } from '../api.ts';
import { boardMessage } from './board.ts';
import { formatButtonId, type MatchButton } from './button-id.ts';
import { offerWeb } from './buttons.ts';
import { formatRelativeTime, nameSeat } from './markdown.ts';
import {
  COLOURS,
  joinLines,
  joinParagraphs,
  type Button,
  type Message,
  type PressButton,
} from './message.ts';
import { titleRound } from './round-standings.ts';
import { listRacers } from './standings.ts';

function describeState({
  status,
  startsAt,
  deadline,
  seats,
  pace,
  round,
  expected = 0,
}: MatchView): string {
  if (status === 'over') {
    const winners = seats.filter(({ place }) => place === 1);
    const name = nameSeat(winners[0]);
    return `🏆 **${winners.length > 1 ? sayOfFriends('shared-win') : sayOfFriends('winner', { name })}**`;
  }
  if (status === 'playing') {
    const when = formatRelativeTime(deadline ?? 0);
    const awaited = pace === 'leisure' && seats.length < expected;
    return joinLines(
      say('board-hint'),
      awaited ? say('ends-at-leisure', { when, count: expected }) : say('ends', { when }),
    );
  }
  if (startsAt) return say('starts', { when: formatRelativeTime(startsAt) });
  const host = seats.find((seat) => seat.host);
  return joinLines(
    round ? sayOfRounds(`${pace ?? 'live'}-note`) : sayOfFriends(`make-${pace ?? 'table'}-note`),
    host && sayOfFriends('waiting-for-host', { host: nameSeat(host) }),
  );
}

function layOutButtons({ id, kind, status, pace }: MatchView): Button[][] {
  const offer = (
    action: MatchButton['action'],
    label: string,
    look: PressButton['look'] = 'plain',
  ): Button => ({
    id: formatButtonId({ to: 'match', id, action }),
    label,
    look,
  });
  const join = offer('join', sayOfDiscord('button-join'), 'good');
  if (status === 'over') return [[offer('rematch', sayOfFriends('rematch'), 'main'), offerWeb(id)]];
  if (status === 'playing') {
    return [
      [
        ...(pace === 'leisure' ? [join] : []),
        offer('board', say('button-board'), 'main'),
        offerWeb(id),
      ],
    ];
  }
  const coach = isRace({ kind }) ? [offer('coach', say('button-coach'))] : [];
  return [
    [join, offer('leave', sayOfFriends('leave')), offerWeb(id)],
    [
      offer('start', sayOfFriends('start'), 'main'),
      ...coach,
      offer('remove', say('button-remove')),
    ],
  ];
}

function titleMatch(match: MatchView): string {
  if (match.round) return titleRound(match, match.round);
  return sayOfFriends('heading', { kind: match.pace ?? 'table', game: nameVariant(match.variant) });
}

/** A race's view may hold the caller's own cards, so only its seats are shown. */
export function publicMessage(match: MatchView): Message {
  if (match.kind === 'table' && hasGame(match)) return boardMessage(match);
  return {
    title: titleMatch(match),
    body: joinParagraphs(
      !match.round && describeHouseRules(match),
      describeState(match),
      listRacers(match),
    ),
    footer: say('footer-code', { code: match.id }),
    colour: match.status === 'over' ? COLOURS.gold : COLOURS.felt,
    buttons: layOutButtons(match),
  };
}

export function pingMessage(userId: string): Message {
  const id = formatButtonId({ to: 'quiet' });
  return {
    body: say('ping', { user: `<@${userId}>` }),
    mention: userId,
    buttons: [[{ id, label: say('button-no-pings'), look: 'plain' }]],
  };
}
