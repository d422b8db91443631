import {
  isCard,
  variantOf,
  type Game,
  type GameEvent,
  type Variant,
  type VariantId,
} from '@longrun/engine';
import { schemeOf, type Scheme } from './scheme.ts';

export type PointsKind = 'cards' | 'groups' | 'win' | 'stock' | 'jokers' | 'undos';

export interface ScoreLine {
  readonly kind: PointsKind;
  /** For players: `Columns cleared`. */
  readonly label: string;
  readonly count: number;
  readonly points: number;
}

export interface Score {
  readonly total: number;
  /** A line for each kind of points that the scheme has, earned or not. They add up to the total. */
  readonly lines: readonly ScoreLine[];
  /** What the next move would add: a card (before any bonus), and the prices of a joker and an undo. */
  readonly next: { readonly card: number; readonly joker: number; readonly undo: number };
}

type Award = Omit<ScoreLine, 'label'>;

function awardsFor(scheme: Scheme, event: GameEvent): Award[] {
  switch (event.type) {
    case 'played':
      return [{ kind: 'cards', count: 1, points: scheme.card * event.run }];
    case 'cleared':
      return [{ kind: 'groups', count: 1, points: scheme.group }];
    case 'joker':
      return [{ kind: 'jokers', count: 1, points: scheme.joker }];
    case 'won':
      return [
        { kind: 'win', count: 1, points: scheme.win },
        { kind: 'stock', count: event.stock, points: scheme.stockCard * event.stock },
      ];
    default:
      return [];
  }
}

function undoPrice(scheme: Scheme, previous: GameEvent | undefined): number {
  return previous?.type === 'undone' ? scheme.repeatedUndo : scheme.undo;
}

/** An undo takes back its move's awards, but its own penalty is kept apart and stays. */
function standingAwards(scheme: Scheme, events: readonly GameEvent[]): Award[] {
  const byMove: Award[][] = [];
  const undos = { kind: 'undos' as const, count: 0, points: 0 };
  events.forEach((event, index) => {
    if (event.type === 'undone') {
      byMove.pop();
      undos.count += 1;
      undos.points += undoPrice(scheme, events[index - 1]);
    } else if (event.type === 'played' || event.type === 'drew' || event.type === 'joker') {
      byMove.push(awardsFor(scheme, event));
    } else {
      byMove.at(-1)?.push(...awardsFor(scheme, event));
    }
  });
  return [...byMove.flat(), undos];
}

function kindsOf(variant: Variant, scheme: Scheme): { kind: PointsKind; label: string }[] {
  const groups = variant.shape === 'peaks' ? 'Pyramids cleared' : 'Columns cleared';
  const kinds: [PointsKind, string, number][] = [
    ['cards', 'Cards played', scheme.card],
    ['groups', groups, scheme.group],
    ['win', 'Win bonus', scheme.win],
    ['stock', 'Stock left', scheme.stockCard],
    ['jokers', 'Jokers', scheme.joker],
    ['undos', 'Undos', scheme.undo],
  ];
  return kinds.filter(([, , worth]) => worth !== 0).map(([kind, label]) => ({ kind, label }));
}

function sum(awards: readonly Award[], field: 'count' | 'points'): number {
  return awards.reduce((total, award) => total + award[field], 0);
}

export function score(game: Game): Score {
  const scheme = schemeOf(game.setup.variant);
  const awards = standingAwards(scheme, game.events);
  const lines = kindsOf(variantOf(game.setup.variant), scheme).map(({ kind, label }) => {
    const ofKind = awards.filter((award) => award.kind === kind);
    return { kind, label, count: sum(ofKind, 'count'), points: sum(ofKind, 'points') };
  });
  const placeInRun = game.line.length - game.line.findLastIndex((move) => !isCard(move));
  return {
    total: sum(lines, 'points'),
    lines,
    next: {
      card: scheme.card * placeInRun,
      joker: scheme.joker,
      undo: undoPrice(scheme, game.events.at(-1)),
    },
  };
}

/** The score after the events of `previewEvents`, for a client that awaits a server's answer. */
export function previewScore(
  variant: VariantId,
  before: Score,
  events: readonly GameEvent[],
): Score {
  const played = events.findLast((event) => event.type === 'played');
  if (!played) return before;
  const scheme = schemeOf(variant);
  const awards = events.flatMap((event) => awardsFor(scheme, event));
  const lines = before.lines.map((line) => {
    const ofKind = [line, ...awards.filter((award) => award.kind === line.kind)];
    return { ...line, count: sum(ofKind, 'count'), points: sum(ofKind, 'points') };
  });
  const next = { ...before.next, card: scheme.card * (played.run + 1), undo: scheme.undo };
  return { total: sum(lines, 'points'), lines, next };
}
