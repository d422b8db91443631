import { rulesOf, type View } from '@longrun/engine';
import { isRace } from '@longrun/match';
import type { Hint } from '@longrun/solver';
import { describeHouseRules, explainHint, formatScoreChange, nameDeal } from '@longrun/words';
import { nameVariant, summarizeKings } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { say as sayOfPicker } from '@longrun/words/picker';
import { say as sayOfFriends } from '@longrun/words/friends';
import type { GameReview, OpenMatch } from '../api.ts';
import type { Draft } from '../language.ts';
import { writeAltText } from './alt-text.ts';
import { layOutButtons, offerReview } from './buttons.ts';
import { addChallenge } from './challenge.ts';
import { titleDaily } from './daily.ts';
import { writeScoreFigure } from './figures.ts';
import { nameSeat } from './markdown.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs, type Message } from './message.ts';
import { describeEarlierHoles, scorecardMessage, titleHole } from './round.ts';
import { describeTurn, listRacers, listStandings } from './standings.ts';
import { summarizeGame } from './summary.ts';
import { writeTextBoard } from './text-board.ts';

/** What a board shows beside the match, until it next changes. */
export interface BoardExtras {
  readonly notice?: Draft | undefined;
  /** Between two holes of a round: the next one's board, in place of the scorecard. */
  readonly showsNextHole?: boolean | undefined;
  readonly hint?: Pick<Hint, 'move' | 'detail'> | undefined;
  /** Of the card buttons, where there are too many for one. */
  readonly page?: number | undefined;
  /** Undefined while it is awaited, and null if it could not be had. */
  readonly review?: GameReview | null | undefined;
}

/** Whether only its player may see a board. */
export function isPrivate(match: OpenMatch): boolean {
  return match.private === true || 'challenge' in match || match.kind === 'daily' || isRace(match);
}

function titleBoard({ kind, variant, daily, pace, round }: OpenMatch): string {
  if (round) return titleHole(round);
  if (daily) return titleDaily(variant, daily.date);
  const game = nameVariant(variant);
  return kind === 'solo' ? game : sayOfFriends('heading', { kind: pace ?? 'table', game });
}

function listFigures({ view, score }: OpenMatch): string {
  return joinLines(
    joinWithDots(
      writeScoreFigure(view, score.total),
      say('figure-run', { count: view.run }),
      say('figure-next', { worth: formatScoreChange(view, score.next.card) }),
    ),
    joinWithDots(
      rulesOf(view).stock > 0 && say('figure-stock', { count: view.stock }),
      view.options.jokers !== 0 && say('figure-jokers', { count: view.jokersLeft }),
      say('figure-cards-left', { count: view.cardsLeft }),
    ),
  );
}

function describeStuck({ legalMoves, canUndo }: View): string {
  if (legalMoves.includes('joker')) return say('stuck', { ways: canUndo ? 'both' : 'joker' });
  return say('stuck', { ways: canUndo ? 'undo' : 'none' });
}

/** A deal number gives away every hidden card, so the API tells it only once that is harmless. */
function writeFooter(match: OpenMatch): string {
  const { record, deal, source, difficulty, fresh, result, view, round } = match;
  const number = record?.deal ?? deal;
  const proved = !round && !difficulty && (source === undefined || source === 'winnable');
  return joinWithDots(
    number === undefined ? !result && proved && say('footer-winnable') : nameDeal({ deal: number }),
    difficulty && sayOfPicker(`source-${difficulty}`),
    fresh === false && say('footer-retry'),
    !result && summarizeKings(rulesOf(view).kings),
    !round && describeHouseRules(view),
  );
}

export function boardMessage(
  match: OpenMatch,
  { notice, hint, page, review, showsNextHole = page !== undefined }: BoardExtras = {},
): Message {
  const { view, result, seats, round } = match;
  if (round?.scorecard && (result ?? (round.lastHole && !showsNextHole)))
    return scorecardMessage(match, round, round.scorecard, notice?.());
  const score = match.score.total;
  const table = match.kind === 'table';
  const who = table
    ? !result && describeTurn(match)
    : say('owner', {
        name: nameSeat(isRace(match) ? seats.find(({ seat }) => seat === match.you) : seats[0]),
      });
  const board: Message = {
    title: titleBoard(match),
    body: joinParagraphs(
      joinLines(
        who,
        result ? summarizeGame(match, review) : listFigures(match),
        round && describeEarlierHoles(round),
      ),
      table && listStandings(match),
      isRace(match) && !round?.solo && listRacers(match),
      view.status === 'stuck' && describeStuck(view),
      hint && `💡 ${explainHint(hint.detail)}`,
      notice && `*${notice()}*`,
    ),
    footer: writeFooter(match),
    colour: result ? COLOURS[result.won ? 'gold' : 'slate'] : COLOURS.felt,
    picture: {
      board: { view, score, hinted: hint?.move },
      alt: writeAltText(view, score, round && titleHole(round)),
      text: writeTextBoard(view),
    },
    buttons: layOutButtons(match, { hinted: hint?.move, page }),
  };
  return match.challenge ? addChallenge(board, match, match.challenge, notice?.()) : board;
}

/** A finished game as it stays in the channel once the next has begun. */
export function resultMessage(match: OpenMatch, review: GameReview | null): Message {
  return { ...boardMessage(match, { review }), buttons: offerReview(match) };
}
