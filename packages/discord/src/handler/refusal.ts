import { GameError } from '@longrun/engine';
import { MAX_SEATS, type MatchView, type RefusalCode } from '@longrun/match';
import { explainError, explainMatchRefusal, joinSentences } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfRounds } from '@longrun/words/discord-rounds';
import { say as sayOfMatch } from '@longrun/words/match';
import { say as sayOfServer } from '@longrun/words/server';
import { ApiProblem, type ProblemDocument } from '../api.ts';
import type { Draft } from '../language.ts';
import { escapeText, formatRelativeTime, nameSeat } from '../message/markdown.ts';
import { findSeatInTurn } from '../message/standings.ts';

/** Something a person asked for and may not have. They get the reason as a private note. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: Draft;

  constructor(reason: Draft) {
    super();
    this.reason = reason;
  }
}

function suggestAnother({ kind }: MatchView): string {
  if (kind === 'round') return sayOfRounds('open-another');
  return kind === 'race' ? sayOfMatches('open-another-race') : say('open-another-table');
}

function explainNotHost({ kind, view, seats, you, startsAt, skippableAt }: MatchView): string {
  const host = seats.find((seat) => seat.host);
  const name = nameSeat(host);
  if (kind === 'table' && view)
    return host ? say('only-host-ends', { name }) : sayOfMatch('not-seated');
  const mayTakeOver = you !== null && !startsAt && skippableAt;
  return joinSentences([
    sayOfMatch('not-host', { name }),
    mayTakeOver && sayOfMatches('take-over', { when: formatRelativeTime(skippableAt) }),
  ]);
}

/** Names people as this server knows them, and says what to do next in Discord. */
function explainInMatch(code: string, match: MatchView): string {
  switch (code) {
    case 'not-your-game':
      return joinSentences([
        sayOfMatch(code, { name: nameSeat(match.seats[0]) }),
        say('start-your-own'),
      ]);
    case 'not-host':
      return explainNotHost(match);
    case 'not-your-turn':
      return sayOfMatch(code, { name: nameSeat(findSeatInTurn(match)) });
    case 'match-full':
      return joinSentences([sayOfMatch(code, { seats: MAX_SEATS }), suggestAnother(match)]);
    case 'already-started':
    case 'match-over':
    case 'removed':
      return joinSentences([sayOfMatch(code), suggestAnother(match)]);
    case 'too-soon': {
      const when = formatRelativeTime(match.skippableAt ?? match.now);
      return joinSentences([sayOfMatch(code), say('try-again', { when })]);
    }
    default:
      return explainMatchRefusal(code) ?? sayOfServer('server-refused', { code });
  }
}

/** For what the referee would refuse with this code, when the bot can tell without asking it. */
export function refuseInMatch(code: RefusalCode, match: MatchView): Refusal {
  return new Refusal(() => explainInMatch(code, match));
}

const PROBLEM_REASONS: Partial<Record<string, Draft>> = {
  'unknown-match': () => say('unknown-game'),
  // An open daily is shown to nobody but its player, as after unlinking.
  'wrong-token': () => say('not-yours'),
  'daily-open': () => sayOfMatch('not-offered'),
  'rate-limited': () => say('too-fast'),
  'dailies-off': () => say('dailies-off'),
  'bad-code': () => say('link-bad-code'),
  'unknown-code': () => say('link-unknown-code'),
  'discord-linked': () => say('link-taken'),
  'last-credential': () => say('link-alone'),
  'no-daily': () => sayOfServer('server-no-daily'),
  'no-weekly': () => sayOfServer('server-no-weekly'),
  'newer-data': () => sayOfServer('server-newer-data'),
};

/** A problem's own `detail` is English, so the reason is written anew from its code. */
function explainProblem({ code, parameters, match }: ProblemDocument): Draft | null {
  if (parameters) return () => escapeText(explainError(parameters));
  if (match) return () => explainInMatch(code, match);
  return PROBLEM_REASONS[code] ?? null;
}

/** What to tell the person. Null for a fault, which is for the log. */
export function explainRefusal(error: unknown): Draft | null {
  if (error instanceof Refusal) return error.reason;
  // It may quote what was typed.
  if (error instanceof GameError) return () => escapeText(explainError(error.detail));
  return error instanceof ApiProblem ? explainProblem(error.problem) : null;
}

/** The present match, if the error is the referee's refusal of an action. */
export function findRefusedMatch(error: unknown): ProblemDocument['match'] {
  return error instanceof ApiProblem ? error.problem.match : undefined;
}
