import type { GameRecord, TableMove } from '@longrun/engine';
import type { PlayView } from '@longrun/match';
import { locateChallenge, type Challenge } from '@longrun/solver';
import { describeGoalProgress, formatDate, formatProgress, nameGoal } from '@longrun/words';
import { formatPuzzleLine, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/challenges';
import type { OpenMatch } from '../api.ts';
import { formatButtonId, type ChallengeButton } from './button-id.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs } from './message.ts';
import type { Button, Message, PressButton } from './message.ts';

export interface OfferedChallenge extends Omit<Challenge, 'game'> {
  readonly record: GameRecord;
  readonly met: boolean | null;
}

export interface DailyChallenges {
  readonly date: string;
  readonly challenges: readonly OfferedChallenge[];
}

type ChallengeInPlay = NonNullable<PlayView['challenge']>;

function offer(number: number, action: ChallengeButton['action'], label: string): PressButton {
  return { id: formatButtonId({ to: 'challenge', number, action }), label, look: 'plain' };
}

export function challengesMessage({ date, challenges }: DailyChallenges): Message {
  const next = challenges.find(({ met }) => !met);
  return {
    title: joinWithDots(say('title'), formatDate(date)),
    body: joinParagraphs(
      ...challenges.map(({ level, record, goal, met }) =>
        joinLines(
          `**${nameGoal(record, goal)}**`,
          joinWithDots(
            say('level', { level }),
            nameVariant(record.variant),
            met && `✅ ${say('met-mark')}`,
          ),
        ),
      ),
    ),
    footer: say('always-possible'),
    colour: next ? COLOURS.felt : COLOURS.gold,
    buttons: [
      challenges.map(({ number, level }) => ({
        ...offer(number, 'play', say('level', { level })),
        look: number === next?.number ? 'main' : 'plain',
      })),
    ],
  };
}

export function wayMessage(moves: readonly TableMove[]): Message {
  return { body: say('way', { line: formatPuzzleLine(moves) }) };
}

function offerNextSteps(
  { id, version }: OpenMatch,
  { number, progress }: ChallengeInPlay,
): Button[] {
  const list = offer(number, 'list', say('title'));
  if (progress.status === 'open') return [list];
  if (progress.status === 'met') return [{ ...list, look: 'main' }];
  const retry = formatButtonId({ to: 'board', id, version, action: 'retry' });
  // The first button of the last row is straight below Draw, so it must be harmless.
  return [
    list,
    offer(number, 'way', say('show-way')),
    { id: retry, label: say('retry'), look: 'main' },
  ];
}

/** An ordinary board, with the goal in place of the score. Its last row of buttons is replaced. */
export function addChallenge(
  board: Message,
  match: OpenMatch,
  challenge: ChallengeInPlay,
  notice: string | undefined,
): Message {
  const { view, result } = match;
  const { number, goal, progress } = challenge;
  const { status, done, target } = progress;
  const moves = result ? [] : (board.buttons ?? []).slice(0, -1);
  return {
    ...board,
    title: joinWithDots(say('heading', locateChallenge(number)), nameVariant(view.variant)),
    body: joinParagraphs(
      joinLines(
        `**${nameGoal(view, goal)}**`,
        formatProgress(Math.max(0, Math.min(done, target)), Math.max(1, target)),
        describeGoalProgress(goal, progress),
      ),
      status === 'met' && `🏅 **${say('met')}**`,
      status === 'missed' && say('missed'),
      notice && `*${notice}*`,
    ),
    footer: say('numbered', { number }),
    colour: COLOURS[({ open: 'felt', met: 'gold', missed: 'slate' } as const)[status]],
    buttons: [...moves, offerNextSteps(match, challenge)],
  };
}
