// The choice of a course, and the scorecard.
import { COURSES, HOLES, type RoundView, type Scorecard } from '@longrun/match';
import { nameCourse, nameHole, nameOverPar, summarizeCourse } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say } from '@longrun/words/discord-rounds';
import { say as sayOfRound } from '@longrun/words/round';
import type { BestRound, OpenMatch } from '../api.ts';
import { formatButtonId } from './button-id.ts';
import { formatRelativeTime } from './markdown.ts';
import {
  COLOURS,
  joinWithDots,
  joinLines,
  joinParagraphs,
  type Button,
  type Message,
} from './message.ts';
import { listRoundSeats, nameStrokes } from './round-standings.ts';
import { writeScorecard } from './scorecard.ts';
import { titleWeekly } from './weekly.ts';

function nameHoleAt({ scorecard }: RoundView, hole: number): string {
  const id = scorecard?.holes[hole - 1]?.id;
  return id ? nameHole(id) : '';
}

export function titleHole(round: RoundView): string {
  const hole = round.hole ?? 1;
  const name = nameHoleAt(round, hole);
  return joinWithDots(say('title-hole', { hole, holes: HOLES, name }), nameCourse(round.course));
}

export function describeEarlierHoles({ scorecard }: RoundView): string | false {
  return !!scorecard?.played && say('so-far', { strokes: scorecard.strokes });
}

export function coursesMessage(best: readonly BestRound[]): Message {
  const courses = COURSES.map(({ id }) => {
    const strokes = best.find(({ course }) => course === id)?.strokes;
    const record = strokes !== undefined && sayOfRound('best', { best: nameStrokes(strokes) });
    return joinLines(joinWithDots(`**${nameCourse(id)}**`, record), summarizeCourse(id));
  });
  const weekly = formatButtonId({ to: 'weekly', action: 'offer' });
  return {
    title: say('choose-title'),
    body: joinParagraphs(sayOfRound('introduction'), ...courses, say('choose-hint')),
    buttons: [
      COURSES.map(({ id: course }) => ({
        id: formatButtonId({ to: 'course', course }),
        label: nameCourse(course),
        look: 'main',
      })),
      [{ id: weekly, label: sayOfRound('this-week'), look: 'plain' }],
    ],
  };
}

function compareWithMarks({ strokes, coach, par, parExact }: Scorecard): string {
  if (coach === null || par === null) return `*${sayOfRound('marks-pending')}*`;
  const gap = Math.abs(strokes - coach);
  const by = gap === 0 ? 0 : nameStrokes(gap);
  const sentence = sayOfRound(strokes < coach ? 'beat-coach' : 'behind-coach', { by });
  if (!parExact) return sentence;
  return sayOfRound('against-both', { sentence, par: nameOverPar(strokes - par) });
}

function describeLastHole({ holes, played }: Scorecard): string {
  const { won, strokes } = holes[played - 1] ?? {};
  const told = { hole: played, strokes: nameStrokes(strokes ?? 0) };
  return won
    ? `⛳ **${sayOfRound('hole-cleared', told)}**`
    : `**${sayOfRound('hole-finished', told)}**`;
}

function offerNext({ id, version, result, weekly }: OpenMatch, round: RoundView): Button[] {
  if (!result) {
    const next = formatButtonId({ to: 'board', id, version, action: 'next' });
    return [{ id: next, label: sayOfRound('next-hole'), look: 'main' }];
  }
  if (weekly) {
    const board = formatButtonId({ to: 'weekly', week: weekly.week, action: 'board' });
    return [{ id: board, label: sayOfDaily('daily-leaderboard'), look: 'main' }];
  }
  const again = formatButtonId({ to: 'course', course: round.course });
  return round.solo ? [{ id: again, label: sayOfRound('new'), look: 'main' }] : [];
}

/** Between two holes, and after the last. */
export function scorecardMessage(
  match: OpenMatch,
  round: RoundView,
  card: Scorecard,
  notice?: string,
): Message {
  const { result, weekly, status } = match;
  const hole = card.played + 1;
  const outcome = result
    ? joinLines(say('round-total', { strokes: nameStrokes(card.strokes) }), compareWithMarks(card))
    : say('next-up', { hole, name: nameHoleAt(round, hole) });
  const open = weekly && match.now < weekly.closesAt && status === 'over';
  return {
    title: joinWithDots(
      weekly ? titleWeekly(weekly.week) : sayOfRound('scorecard'),
      nameCourse(round.course),
    ),
    body: joinParagraphs(
      joinLines(describeLastHole(card), writeScorecard(card), outcome),
      !round.solo && listRoundSeats(match, { ...round, marks: [] }),
      open && say('weekly-closes', { when: formatRelativeTime(weekly.closesAt) }),
      notice && `*${notice}*`,
    ),
    footer: result ? sayOfRound('legend') : round.solo ? say('footer-resume') : '',
    colour: result ? COLOURS.gold : COLOURS.felt,
    buttons: [offerNext(match, round)].filter((row) => row.length > 0),
  };
}
