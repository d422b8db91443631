import { GameError } from '@longrun/engine';
import { MAX_SEATS, type MatchView } from '@longrun/match';
import { explainError } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfRounds } from '@longrun/words/discord-rounds';
import { say as sayOfMatch } from '@longrun/words/match';
import { ApiProblem, type ProblemDocument } from '../api.ts';
import { escapeText, formatRelativeTime, nameSeat } from '../message/markdown.ts';
import { findSeatInTurn } from '../message/standings.ts';

/** Something a person asked for and may not have. They get the message as a private note. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function refuseStranger({ seats }: MatchView): Refusal {
  return new Refusal(
    `${sayOfMatch('not-your-game', { name: nameSeat(seats[0]) })} ${say('start-your-own')}`,
  );
}

export function refuseToEndTable({ seats }: MatchView): Refusal {
  const host = seats.find((seat) => seat.host);
  return new Refusal(
    host ? say('only-host-ends', { name: nameSeat(host) }) : sayOfMatch('not-seated'),
  );
}

function suggestAnother({ kind }: MatchView): string {
  if (kind === 'round') return sayOfRounds('open-another');
  return kind === 'race' ? sayOfMatches('open-another-race') : say('open-another-table');
}

function explainNotHost({ seats, you, startsAt, skippableAt }: MatchView): string {
  const refusal = sayOfMatch('not-host', { name: nameSeat(seats.find(({ host }) => host)) });
  if (you === null || startsAt || !skippableAt) return refusal;
  return `${refusal} ${sayOfMatches('take-over', { when: formatRelativeTime(skippableAt) })}`;
}

/** The API's own sentences would give public names where this server knows Discord names. */
function explainMatchRefusal(code: string, match: MatchView): string | null {
  switch (code) {
    case 'not-your-game':
      return refuseStranger(match).message;
    case 'not-host':
      if (match.kind === 'table' && match.view) return refuseToEndTable(match).message;
      return explainNotHost(match);
    case 'not-your-turn':
      return sayOfMatch(code, { name: nameSeat(findSeatInTurn(match)) });
    case 'match-full':
      return `${sayOfMatch(code, { seats: MAX_SEATS })} ${suggestAnother(match)}`;
    case 'already-started':
    case 'match-over':
    case 'removed':
      return `${sayOfMatch(code)} ${suggestAnother(match)}`;
    case 'too-soon':
      return `${sayOfMatch(code)} ${say('try-again', { when: formatRelativeTime(match.skippableAt ?? match.now) })}`;
    default:
      return null;
  }
}

function explainProblem({ code, detail, parameters, match }: ProblemDocument): string | null {
  if (parameters) return escapeText(explainError(parameters));
  if (match) return explainMatchRefusal(code, match) ?? escapeText(detail);
  switch (code) {
    case 'unknown-match':
      return say('unknown-game');
    // An open daily is shown to nobody but its player, as after unlinking.
    case 'wrong-token':
      return say('not-yours');
    case 'daily-open':
      return sayOfMatch('not-offered');
    case 'rate-limited':
      return say('too-fast');
    case 'dailies-off':
      return say(code);
    case 'bad-code':
    case 'unknown-code':
      return say(`link-${code}`);
    case 'discord-linked':
      return say('link-taken');
    case 'last-credential':
      return say('link-alone');
    case 'no-daily':
    case 'no-weekly':
    case 'newer-data':
      return escapeText(detail);
    default:
      return null;
  }
}

/** What to tell the person. Null for a fault, which is for the log. */
export function explainRefusal(error: unknown): string | null {
  if (error instanceof Refusal) return error.message;
  // It may quote what was typed.
  if (error instanceof GameError) return escapeText(explainError(error.detail));
  return error instanceof ApiProblem ? explainProblem(error.problem) : null;
}

/** The present match, if the error is the referee's refusal of an action. */
export function findRefusedMatch(error: unknown): ProblemDocument['match'] {
  return error instanceof ApiProblem ? error.problem.match : undefined;
}
