// A game played elsewhere, as far as its player knows it. position-text.ts reads and writes one.
import { DECK, type Card } from './card.ts';
import type { Game } from './game.ts';
import { toRulesChoice, rulesOf, type RulesChoice } from './house-rules.ts';
import { badPosition } from './position-fault.ts';
import { formatPosition } from './position-text.ts';
import { checkOptions, type NewGame } from './setup.ts';
import { view, type SlotView, type View } from './view.ts';

/** A table in the middle of a game, as plain JSON. `parsePosition` gives a checked one. */
export interface Position extends RulesChoice {
  /** What lies in each slot: null where the card has gone. */
  readonly tableau: readonly (Card | 'unseen' | null)[];
  /** Top card last. It may list only some of the cards that have gone. */
  readonly waste: readonly Card[];
  /** Next card first. */
  readonly stock: readonly (Card | 'unseen')[];
  /** Whether the suits were handed out, and so mean nothing to the player. */
  readonly ranksOnly: boolean;
}

type Options = Pick<NewGame, 'jokers' | 'undo'>;

/** The cards that the position does not name stand in for the unseen ones and the gone. */
function fillIn(position: Position, options: Options): Game {
  const rules = rulesOf(position);
  const { waste } = position;
  const named = new Set([...position.tableau, ...waste, ...position.stock]);
  const spare = DECK.filter((card) => !named.has(card));
  const fill = (card: Card | 'unseen'): Card => (card === 'unseen' ? (spare.pop() as Card) : card);
  const tableau = position.tableau.map((card) => card && fill(card));
  const stock = position.stock.map(fill);
  const gone = [...spare, ...waste];
  return {
    setup: {
      ...toRulesChoice(rules),
      // This is no whole board, so a record of this game is refused and never replays as another.
      board: formatPosition(position),
      ...checkOptions(rules, options.jokers ?? rules.defaultJokers, options.undo ?? true),
    },
    moves: [],
    board: {
      tableau: tableau.map((card) => card ?? (gone.shift() as Card)),
      waste: waste.at(-1) ?? null,
      stock,
    },
    gone: tableau.flatMap((card, slot) => (card ? [] : [slot])),
    line: [],
    tableau,
    waste,
    stock,
    events: [],
  };
}

/** The view of a position, for the coach. It offers no joker, and a known card is face up. */
export function viewPosition(position: Position): View {
  const shown = view(fillIn(position, { jokers: 0, undo: false }));
  const tableau = shown.tableau.map((slotView, slot): SlotView => {
    const card = position.tableau[slot];
    if (card === 'unseen') return { state: 'face-down', card: null };
    return card && slotView.state === 'face-down' ? { state: 'covered', card } : slotView;
  });
  return { ...shown, tableau };
}

/**
 * A game that goes on from a position with no unseen card, to play, score and solve. Points and
 * the run count from here. It cannot be reviewed or stored as a record.
 */
export function resumeGame(position: Position, options: Options = {}): Game {
  const found = [...position.tableau, ...position.stock].filter((card) => card === 'unseen').length;
  if (found > 0) throw badPosition({ reason: 'position-unseen', found });
  return fillIn(position, options);
}
