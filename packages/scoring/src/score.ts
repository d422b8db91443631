import { isCard, rulesOf } from '@longrun/engine';
import type { Game, GameEvent, RulesSource, Variant } from '@longrun/engine';
import { schemeOf, type Scheme } from './scheme.ts';

export type PointsKind =
  'cards' | 'left' | 'peaks' | 'groups' | 'win' | 'stock' | 'draws' | 'jokers' | 'undos';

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

const GROUP_LABELS = {
  peaks: 'Pyramids cleared',
  columns: 'Columns cleared',
  drawn: 'Parts cleared',
};

function sum(awards: readonly Award[], field: 'count' | 'points'): number {
  return awards.reduce((total, award) => total + award[field], 0);
}

function pick(awards: readonly Award[], kind: PointsKind): Award[] {
  return awards.filter((award) => award.kind === kind);
}

function priceCard({ card, cardOffset }: Scheme, placeInRun: number): number {
  return card * placeInRun + cardOffset;
}

/** `standing` are the awards so far, which tell how many peaks have fallen. */
function findAwards(rules: Variant, event: GameEvent, standing: readonly Award[]): Award[] {
  const scheme = schemeOf(rules);
  switch (event.type) {
    case 'played': {
      const awards: Award[] = [{ kind: 'cards', count: 1, points: priceCard(scheme, event.run) }];
      if (scheme.cardLeft !== 0) awards.push({ kind: 'left', count: -1, points: -scheme.cardLeft });
      if (scheme.peaks.length > 0 && rules.tops.includes(event.slot)) {
        const fallen = sum(pick(standing, 'peaks'), 'count');
        awards.push({ kind: 'peaks', count: 1, points: scheme.peaks[fallen] ?? 0 });
      }
      return awards;
    }
    case 'drew':
      return [{ kind: 'draws', count: 1, points: scheme.draw }];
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

function priceUndo(scheme: Scheme, previous: GameEvent | undefined): number {
  return previous?.type === 'undone' ? scheme.repeatedUndo : scheme.undo;
}

/** An undo takes back its move's awards, but its own penalty is kept apart and stays. */
function listStandingAwards(rules: Variant, { events, gone = [] }: Game): Award[] {
  const scheme = schemeOf(rules);
  const count = rules.slots.length - gone.length;
  const fallen = rules.tops.filter((slot) => gone.includes(slot)).length;
  const undos = { kind: 'undos' as const, count: 0, points: 0 };
  const awards: Award[] = [
    undos,
    { kind: 'left', count, points: scheme.cardLeft * count },
    { kind: 'peaks', count: fallen, points: 0 },
  ];
  const moveStarts: number[] = [];
  events.forEach((event, index) => {
    if (event.type === 'undone') {
      awards.length = moveStarts.pop() ?? awards.length;
      undos.count += 1;
      undos.points += priceUndo(scheme, events[index - 1]);
    } else if (event.type === 'played' || event.type === 'drew' || event.type === 'joker') {
      moveStarts.push(awards.length);
    }
    awards.push(...findAwards(rules, event, awards));
  });
  return awards;
}

function listKinds(rules: Variant): Pick<ScoreLine, 'kind' | 'label'>[] {
  const scheme = schemeOf(rules);
  const kinds: [PointsKind, string, number][] = [
    ['cards', 'Cards played', scheme.card],
    ['left', 'Cards left', scheme.cardLeft],
    ['peaks', 'Peaks reached', scheme.peaks.length],
    ['groups', GROUP_LABELS[rules.shape], scheme.group * rules.groups.length],
    ['win', 'Win bonus', scheme.win],
    ['stock', 'Stock left', scheme.stockCard],
    ['draws', 'Draws', scheme.draw],
    ['jokers', 'Jokers', scheme.joker],
    ['undos', 'Undos', scheme.undo],
  ];
  return kinds.filter(([, , worth]) => worth !== 0).map(([kind, label]) => ({ kind, label }));
}

function addUp(
  kinds: readonly Pick<ScoreLine, 'kind' | 'label'>[],
  awards: readonly Award[],
): Omit<Score, 'next'> {
  const lines = kinds.map(({ kind, label }) => {
    const ofKind = pick(awards, kind);
    return { kind, label, count: sum(ofKind, 'count'), points: sum(ofKind, 'points') };
  });
  return { total: sum(lines, 'points'), lines };
}

function priceNext(scheme: Scheme, run: number, last: GameEvent | undefined): Score['next'] {
  const card = priceCard(scheme, run + 1) - scheme.cardLeft;
  return { card, joker: scheme.joker, undo: priceUndo(scheme, last) };
}

export function score(game: Game): Score {
  const { setup, events, line } = game;
  const rules = rulesOf(setup);
  const run = line.length - 1 - line.findLastIndex((move) => !isCard(move));
  return {
    ...addUp(listKinds(rules), listStandingAwards(rules, game)),
    next: priceNext(schemeOf(rules), run, events.at(-1)),
  };
}

/** The score after the events of `previewEvents`, for a client that awaits a server's answer. */
export function previewScore(
  source: RulesSource,
  before: Score,
  events: readonly GameEvent[],
): Score {
  const played = events.findLast((event) => event.type === 'played');
  if (!played) return before;
  const rules = rulesOf(source);
  const awards: Award[] = [...before.lines];
  for (const event of events) awards.push(...findAwards(rules, event, awards));
  return { ...addUp(before.lines, awards), next: priceNext(schemeOf(rules), played.run, played) };
}
