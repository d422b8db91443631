import { cardLabel, isCard, previewEvents, rulesOf } from '@longrun/engine';
import type { Card, TableMove, View } from '@longrun/engine';
import { previewScore } from '@longrun/scoring';
import { say as sayDaily } from '@longrun/words/daily';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/discord';
import { say as sayOfFriends } from '@longrun/words/friends';
import { say as sayOfTable } from '@longrun/words/table';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import type { OpenMatch } from '../api.ts';
import { formatButtonId, type Action } from './button-id.ts';
import type { Button, LinkOut, PressButton } from './message.ts';

const ROW_LENGTH = 5;

type Choice = Omit<PressButton, 'id'> & { readonly action: Action };

function offer(action: Action, label: string, look: PressButton['look'] = 'plain'): Choice {
  return { action, label, look };
}

export function splitIntoRows<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROW_LENGTH) }, (_, row) =>
    items.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH),
  );
}

function addPrice(label: string, points: number): string {
  return points === 0 ? label : say('button-priced', { label, points });
}

/** The cards that can be played, in the order in which they lie from left to right. */
export function listPlayableCards(view: View): Card[] {
  const { slots } = rulesOf(view);
  const x = (card: Card): number =>
    slots[view.tableau.findIndex((slot) => slot.card === card)]?.x ?? 0;
  return view.legalMoves.filter(isCard).sort((a, b) => x(a) - x(b));
}

function offerCards({ view, score }: OpenMatch): Choice[][] {
  const cards = listPlayableCards(view).map((card) => {
    const { total } = previewScore(view, score, previewEvents(view, card));
    return offer(card, addPrice(cardLabel(card), total - score.total), 'main');
  });
  // Keeps the row, so that Draw stays under the same thumb.
  if (cards.length === 0) return [[{ ...offer('AS', say('button-no-card')), disabled: true }]];
  return splitIntoRows(cards);
}

function offerOtherMoves({ view, score: { next } }: OpenMatch): Choice[] {
  const isLegal = (move: TableMove): boolean => view.legalMoves.includes(move);
  const mustDraw = isLegal('draw') && !view.legalMoves.some(isCard);
  const row = [
    rulesOf(view).stock > 0 && {
      ...offer('draw', say('button-draw', { count: view.stock }), mustDraw ? 'main' : 'plain'),
      disabled: !isLegal('draw'),
    },
    view.options.jokers !== 0 && {
      ...offer('joker', addPrice(sayOfTable('joker'), next.joker)),
      disabled: !isLegal('joker'),
    },
    view.options.undo && {
      ...offer('undo', addPrice(sayOfTable('undo'), next.undo)),
      disabled: !view.canUndo,
    },
  ];
  return row.filter((choice) => choice !== false);
}

/** What ends a game is in the last row, and never first in it, which is straight below Draw. */
function offerChoices(match: OpenMatch): Choice[][] {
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
    if (kind === 'daily') return [[offer('share', sayDaily('daily-share'), 'main')]];
    return kind === 'table' ? [again, seating] : [again];
  }
  const [cards, moves] = [offerCards(match), offerOtherMoves(match)];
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
  const endings =
    view.status === 'playing'
      ? [offer('resign', say('button-resign'), 'danger')]
      : [offer('resign', sayOfTable('finish'), 'good'), ...(kind === 'solo' ? again : [])];
  return [...cards, moves, [help, ...endings]].filter((row) => row.length > 0);
}

export function offerWeb(matchId: string): LinkOut {
  return { path: `/?match=${matchId}`, label: sayOfMatches('button-web') };
}

export function layOutButtons(match: OpenMatch, hinted?: TableMove): Button[][] {
  const { id, version } = match;
  const rows: Button[][] = offerChoices(match).map((row) =>
    row.map(({ action, ...button }) => ({
      ...button,
      id: formatButtonId({ to: 'board', id, version, action }),
      look: action === hinted ? 'good' : button.look,
    })),
  );
  // A race's board is private, and its public message has the link.
  if (match.kind === 'table') rows.at(-1)?.push(offerWeb(id));
  return rows;
}
