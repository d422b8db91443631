import { cardLabel, fromRecord, isCard, previewEvents, rulesOf } from '@longrun/engine';
import type { Card, TableMove, View } from '@longrun/engine';
import { mustDraw, replayLink } from '@longrun/match';
import { previewScore, schemeOf } from '@longrun/scoring';
import { formatScoreChange } from '@longrun/words';
import { say as sayOfDaily } from '@longrun/words/daily';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/discord';
import { say as sayOfFriends } from '@longrun/words/friends';
import { say as sayOfRound } from '@longrun/words/round';
import { say as sayOfTable } from '@longrun/words/table';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import type { OpenMatch } from '../api.ts';
import { formatButtonId, PAGES, type Action } from './button-id.ts';
import type { Button, WebButton, PressButton } from './message.ts';

const ROW_LENGTH = 5;
/** A message has five rows, and the other buttons need two. */
const MOST_CARDS = 3 * ROW_LENGTH;

/** Which card buttons to show, and which move to light. */
export interface ButtonFocus {
  readonly hinted?: TableMove | undefined;
  readonly page?: number | undefined;
}

type BoardChoice = Omit<PressButton, 'id'> & { readonly action: Action };

function offer(action: Action, label: string, look: PressButton['look'] = 'plain'): BoardChoice {
  return { action, label, look };
}

export function splitIntoRows<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROW_LENGTH) }, (_, row) =>
    items.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH),
  );
}

function addPrice(view: View, label: string, points: number): string {
  return points === 0
    ? label
    : say('button-priced', { label, price: formatScoreChange(view, points) });
}

/** The cards that can be played, in the order in which they lie from left to right. */
export function listPlayableCards(view: View): Card[] {
  const { slots } = rulesOf(view);
  const x = (card: Card): number =>
    slots[view.tableau.findIndex((slot) => slot.card === card)]?.x ?? 0;
  return view.legalMoves.filter(isCard).sort((a, b) => x(a) - x(b));
}

/** The cards of one page, and a button for the next. A hinted card's page is the one shown. */
function turnToPage(
  cards: readonly BoardChoice[],
  { hinted, page = 0 }: ButtonFocus,
): BoardChoice[] {
  const length = MOST_CARDS - 1;
  const pages = Math.ceil(cards.length / length);
  const hintedAt = cards.findIndex(({ action }) => action === hinted);
  const shown = hintedAt < 0 ? page % pages : Math.floor(hintedAt / length);
  const more = offer(PAGES[(shown + 1) % pages] ?? PAGES[0], say('button-more-cards'));
  return [...cards.slice(shown * length, (shown + 1) * length), more];
}

/** At a table each draw passes the turn, and with one card left Draw does the same. */
function mayDrawUntilFit({ kind, view }: OpenMatch): boolean {
  return kind !== 'table' && view.stock > 1 && mustDraw(view);
}

function offerDrawUntilFit(view: View): BoardChoice {
  const { draw } = schemeOf(view);
  const price = formatScoreChange(view, draw);
  return offer(
    'until',
    draw === 0 ? say('button-until') : say('button-until-priced', { price }),
    'main',
  );
}

function offerCards(match: OpenMatch, focus: ButtonFocus): BoardChoice[][] {
  const { view, score } = match;
  if (mayDrawUntilFit(match)) return [[offerDrawUntilFit(view)]];
  const cards = listPlayableCards(view).map((card) => {
    const { total } = previewScore(view, score, previewEvents(view, card));
    return offer(card, addPrice(view, cardLabel(card), total - score.total), 'main');
  });
  // Keeps the row, so that Draw stays under the same thumb.
  if (cards.length === 0) return [[{ ...offer('AS', say('button-no-card')), disabled: true }]];
  return splitIntoRows(cards.length > MOST_CARDS ? turnToPage(cards, focus) : cards);
}

function offerOtherMoves(match: OpenMatch): BoardChoice[] {
  const {
    view,
    score: { next },
  } = match;
  const isLegal = (move: TableMove): boolean => view.legalMoves.includes(move);
  const row = [
    rulesOf(view).stock > 0 && {
      ...offer(
        'draw',
        addPrice(view, say('button-draw', { count: view.stock }), schemeOf(view).draw),
        mustDraw(view) && !mayDrawUntilFit(match) ? 'main' : 'plain',
      ),
      disabled: !isLegal('draw'),
    },
    view.options.jokers !== 0 && {
      ...offer('joker', addPrice(view, sayOfTable('joker'), next.joker)),
      disabled: !isLegal('joker'),
    },
    view.options.undo && {
      ...offer('undo', addPrice(view, sayOfTable('undo'), next.undo)),
      disabled: !view.canUndo,
    },
  ];
  return row.filter((choice) => choice !== false);
}

/** What ends a game is in the last row, and never first in it, which is straight below Draw. */
function offerChoices(match: OpenMatch, focus: ButtonFocus): BoardChoice[][] {
  const { kind, view, seats } = match;
  const again = [
    offer('retry', sayOfCasual('retry')),
    offer('new', sayOfCasual('new-deal'), 'main'),
  ];
  const seating = [
    offer('join', say('button-join'), 'good'),
    offer('leave', sayOfFriends('leave')),
  ];
  if (match.result) {
    if (kind === 'race') return [];
    if (kind === 'daily') return [[offer('share', sayOfDaily('daily-share'), 'main')]];
    return kind === 'table' ? [again, seating] : [again];
  }
  const [cards, moves] = [offerCards(match, focus), offerOtherMoves(match)];
  const hint = { ...offer('hint', sayOfTable('hint')), disabled: view.legalMoves.length === 0 };
  if (kind === 'table') {
    const alone = seats.filter(({ present }) => present).length < 2;
    const skip = { ...offer('skip', say('button-skip')), disabled: alone };
    return [
      ...cards,
      [...moves, hint],
      [...seating, skip, offer('resign', say('button-end-table'), 'danger')],
    ];
  }
  const help = kind === 'solo' ? hint : offer('rules', sayOfTable('door-rules'));
  const finishHole = kind === 'round' ? sayOfRound('finish') : null;
  const endings =
    view.status === 'playing'
      ? [offer('resign', finishHole ?? say('button-resign'), 'danger')]
      : [
          offer('resign', finishHole ?? sayOfTable('finish'), 'good'),
          ...(kind === 'solo' ? again : []),
        ];
  return [...cards, moves, [help, ...endings]].filter((row) => row.length > 0);
}

export function offerWeb(matchId: string): WebButton {
  return { path: `/?match=${matchId}`, label: sayOfMatches('button-web') };
}

/** The address holds the deal, and a match has a record only once that is no secret. */
export function offerReview({ record }: OpenMatch): Button[][] {
  if (!record) return [];
  return [[{ path: replayLink(fromRecord(record)), label: say('button-review'), optional: true }]];
}

export function layOutButtons(match: OpenMatch, focus: ButtonFocus = {}): Button[][] {
  const { id, version } = match;
  const rows: Button[][] = offerChoices(match, focus).map((row) =>
    row.map(({ action, ...button }) => ({
      ...button,
      id: formatButtonId({ to: 'board', id, version, action }),
      look: action === focus.hinted ? 'good' : button.look,
    })),
  );
  // A race's board is private, and its public message has the link.
  if (match.kind === 'table') rows.at(-1)?.push(offerWeb(id));
  return [...rows, ...offerReview(match)];
}
