import { cardLabel, fromRecord, playAll, view } from '@longrun/engine';
import type { Game, GameRecord, TableMove } from '@longrun/engine';
import type { Judgement } from '@longrun/solver';
import { describeOpenStock, explainMiss, formatDate, formatPuzzleLine } from '@longrun/words';
import { nameCard, namePuzzleRules } from '@longrun/words';
import { say as sayOfDiscord } from '@longrun/words/discord';
import { say } from '@longrun/words/puzzles';
import { writePuzzleAltText } from './alt-text.ts';
import { listPlayableCards, splitIntoRows } from './buttons.ts';
import { COLOURS, joinWithDots, joinLines, joinParagraphs } from './message.ts';
import type { Button, Message, Picture, PressButton } from './message.ts';
import { formatPuzzleButton, type PuzzleButton } from './puzzle-button.ts';
import { writeTextBoard } from './text-board.ts';

/** The API's answer to a try. */
export interface PuzzleTry extends Omit<Judgement, 'solution'> {
  readonly difficulty: number;
  /** The puzzle's own position, before the try. */
  readonly record: GameRecord;
  readonly solution: TableMove[] | null;
  readonly you: {
    readonly rating: number;
    readonly firstTry: { readonly solved: boolean; readonly change: number } | null;
  } | null;
}

type TrySoFar = Pick<PuzzleButton, 'date' | 'moves'>;

/** What differs between a try that is open, missed, solved or explained. */
interface Stage {
  readonly game: Game;
  readonly words: string;
  readonly buttons: Button[][];
  readonly hinted?: TableMove | undefined;
  readonly colour?: number;
}

function offer(
  soFar: TrySoFar,
  action: PuzzleButton['action'],
  label: string,
  look: PressButton['look'] = 'plain',
): PressButton {
  return { id: formatPuzzleButton({ to: 'puzzle', ...soFar, action }), label, look };
}

function offerMoves(soFar: TrySoFar, game: Game, hinted?: TableMove): Button[][] {
  const offerMove = (move: TableMove, label: string): PressButton =>
    offer(soFar, move, label, move === hinted ? 'good' : 'main');
  const cards = listPlayableCards(view(game)).map((card) => offerMove(card, cardLabel(card)));
  const count = game.stock.length;
  const draw = offerMove('draw', sayOfDiscord('button-draw', { count }));
  // Keeps the row, so that Draw stays under the same thumb.
  const none = { ...offer(soFar, 'back', sayOfDiscord('button-no-card')), disabled: true };
  return [
    ...splitIntoRows(cards.length > 0 ? cards : [none]),
    [{ ...draw, disabled: count === 0 }],
  ];
}

function drawPuzzle(game: Game, hinted?: TableMove): Picture {
  const [seen, { stock }] = [view(game), game];
  return {
    board: { view: seen, score: 0, hinted, stock },
    alt: writePuzzleAltText(seen, describeOpenStock(stock, nameCard)),
    text: joinLines(writeTextBoard(seen), describeOpenStock(stock, cardLabel)),
  };
}

function chooseStage(soFar: TrySoFar, tried: PuzzleTry, solving: boolean): Stage {
  const { status, refutation, solution, you } = tried;
  const kept = { ...soFar, moves: soFar.moves.slice(0, tried.kept) };
  const game = playAll(fromRecord(tried.record), kept.moves);
  if (status === 'solved') {
    const words = say(you?.firstTry?.solved ? 'solved-first' : 'solved-later');
    const buttons = [[{ path: '/?puzzle=next', label: say('more-on-web') }]];
    return { game, words: `**${words}**`, buttons, colour: COLOURS.gold };
  }
  if (solving && solution) {
    const words = say('way-to-win', { line: formatPuzzleLine(solution) });
    return { game, words, hinted: solution[0], buttons: offerMoves(kept, game, solution[0]) };
  }
  if (!refutation) {
    const words = kept.moves.length > 0 ? say('right-so-far') : say('goal');
    const repeated = you?.firstTry && say('tried-before');
    return { game, words: joinLines(words, repeated), buttons: offerMoves(kept, game) };
  }
  const line = [refutation.move, ...refutation.line];
  return {
    game: playAll(game, line),
    words: joinLines(explainMiss(refutation), say('best-way-on', { line: formatPuzzleLine(line) })),
    buttons: [[offer(kept, 'back', say('retry'), 'main'), offer(soFar, 'solve', say('solution'))]],
    colour: COLOURS.slate,
  };
}

export function puzzleMessage(soFar: TrySoFar, tried: PuzzleTry, solving = false): Message {
  const {
    game,
    words,
    buttons,
    hinted,
    colour = COLOURS.felt,
  } = chooseStage(soFar, tried, solving);
  const { difficulty, you } = tried;
  const rating =
    you &&
    joinWithDots(
      say('figure-rating', { rating: you.rating }),
      you.firstTry && say('figure-change', { change: you.firstTry.change }),
    );
  return {
    title: joinWithDots(say('daily'), formatDate(soFar.date)),
    body: joinParagraphs(words, joinLines(say('figure-estimate', { difficulty }), rating)),
    footer: namePuzzleRules(game.setup),
    colour,
    picture: drawPuzzle(game, hinted),
    buttons,
  };
}
