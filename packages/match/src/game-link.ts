// The addresses at which the web app opens a deal or a game. Every client writes them alike.
import { variantOf, type Game, type Move, type RulesChoice, type Setup } from '@longrun/engine';

/** Every runtime has it, but the language's own types do not. */
declare const URLSearchParams: new (pairs: Record<string, string>) => { toString(): string };

/** No rank is one of these letters, so moves need nothing between them. W is for wild. */
export const MOVE_LETTERS: Partial<Record<Move, string>> = {
  draw: 'd',
  joker: 'w',
  undo: 'u',
  resign: 'r',
};

/** `#` and line breaks would be percent-encoded, so a card is `o` and `-` parts the rows. */
function writeLayout(layout: string): string {
  return layout.replaceAll('#', 'o').replaceAll('\n', '-');
}

/** Takes checked rules: those of a setup, or of `toRulesChoice`. */
export function writeLink(
  { variant, rules = {} }: RulesChoice,
  more: Record<string, string> = {},
): string {
  const { layout, kings, scoring, faceDown } = rules;
  const query = new URLSearchParams({
    variant,
    ...(layout && { layout: writeLayout(layout) }),
    ...(kings && { kings }),
    ...(scoring && { scoring }),
    ...(faceDown !== undefined && { facedown: faceDown ? 'on' : 'off' }),
    ...more,
  });
  return `/?${query.toString()}`;
}

export function dealLink(setup: Setup): string {
  const { variant, deal, board, jokers, undo } = setup;
  return writeLink(setup, {
    ...(deal === undefined ? { board } : { deal: String(deal) }),
    ...(jokers !== variantOf(variant).defaultJokers && { jokers: String(jokers) }),
    ...(!undo && { undo: 'off' }),
  });
}

/** Opens the game's review. */
export function replayLink({ setup, moves }: Game): string {
  return `${dealLink(setup)}&moves=${moves.map((move) => MOVE_LETTERS[move] ?? move).join('')}`;
}
