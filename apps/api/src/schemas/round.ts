import { z } from '@hono/zod-openapi';
import { COURSES, HOLES, type HoleId, type RoundView, type Scorecard } from '@longrun/match';
import { count, orNull, par, result, rulesChoice, score, view } from './table.ts';

const COURSE_IDS = COURSES.map(({ id }) => id);

export const courseId = z
  .enum(COURSE_IDS)
  .openapi('CourseId', { description: 'The course. /v1/courses has the holes of each.' });

export const courseName = z
  .string(`must be one of ${COURSE_IDS.join(', ')}`)
  .trim()
  .toLowerCase()
  .pipe(z.enum(COURSE_IDS, `must be one of ${COURSE_IDS.join(', ')}`))
  .openapi({ description: `In any letter case: ${COURSE_IDS.join(', ')}.`, example: 'garden' });

export const holeNumber = z.int().min(1).max(HOLES).describe('The hole’s number.');

export const strokes = z.int().describe('Lower is better. A cleared hole may be below 0.');

const holeId = z.string().describe('Names the hole’s layout and rules.') as z.ZodType<HoleId>;

export const course = z
  .object({
    id: courseId,
    holes: z
      .array(z.object({ id: holeId, ...rulesChoice }))
      .readonly()
      .describe('In the order of play.'),
  })
  .openapi('Course');

const markStrokes = {
  coach: z.int().nullable().describe('The coach’s strokes, once known.'),
  par: z.int().nullable().describe('The fewest strokes with all cards known, once known.'),
  parExact: z.boolean().describe('False if the solver ran out of budget: par may be lower.'),
};

const scorecard: z.ZodType<Scorecard> = z
  .object({
    course: courseId,
    played: count.describe('The number of finished holes. The totals are over these.'),
    strokes,
    ...markStrokes,
    holes: z
      .array(
        z.object({
          hole: holeNumber,
          id: holeId,
          strokes: z.int().nullable().describe('Null until the hole is finished.'),
          total: z.int().nullable().describe('Up to and including this hole.'),
          won: z.boolean().describe('Whether the hole was cleared.'),
          ...markStrokes,
        }),
      )
      .readonly()
      .describe('All nine, finished or not.'),
  })
  .openapi('Scorecard');

export const round: z.ZodType<RoundView> = z
  .object({
    course: courseId,
    solo: z.boolean().describe('Whether it is played alone.'),
    number: z.int().optional().describe('Once the round is over; of a weekly, once it has closed.'),
    hole: holeNumber.nullable().describe('The one in “view”. Null without a seat.'),
    scorecard: orNull(scorecard).describe('Your own.'),
    marks: z
      .array(
        z
          .object({
            coach: result.optional().describe('What the coach gets on the hole.'),
            par: par.optional(),
          })
          .nullable(),
      )
      .readonly()
      .describe(
        'For each hole that you have finished, or all once the round is over. Null until the ' +
          'solver has it.',
      ),
    lastHole: z
      .object({
        hole: holeNumber,
        view,
        score,
        result: result.describe('Its score is minus its strokes.'),
      })
      .optional()
      .describe('How your last hole ended, until your first move on the next.'),
  })
  .openapi('Round', { description: 'How a round stands.' });
