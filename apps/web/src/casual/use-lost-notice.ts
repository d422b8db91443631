import { isOver, MAX_MOVES, playAll, view, type Game, type Move } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { shallowRef, watch, type Ref } from 'vue';
import { formatCount, formatPrice } from '../format.ts';
import { askSolver } from '../solver/ask.ts';
import { settings } from '../settings/settings.ts';
import { makeMoves, markHelped, retry } from './casual-game.ts';

export interface LostNotice {
  readonly text: string;
  readonly wayBack: { readonly label: string; readonly go: () => void } | null;
}

function undoPenalties(game: Game): number {
  return score(game).lines.find(({ kind }) => kind === 'undos')?.points ?? 0;
}

function wayBack(game: Game, count: number): LostNotice['wayBack'] {
  const label = `Go back ${formatCount(count, 'move')}`;
  if (!game.setup.undo || game.moves.length + count >= MAX_MOVES) {
    return { label: `${label} (practice)`, go: () => retry(game.line.slice(0, -count)) };
  }
  const undos = Array<Move>(count).fill('undo');
  const price = undoPenalties(playAll(game, undos)) - undoPenalties(game);
  return { label: `${label} (${formatPrice(price)})`, go: () => makeMoves(undos) };
}

function noticeFor(game: Game, movesSince: number | null): LostNotice | null {
  if (movesSince === 0) return null;
  const how = view(game).jokersLeft === 0 ? '' : ' without a joker';
  if (movesSince === null) return { text: `This deal cannot be won${how}.`, wayBack: null };
  return { text: `This game can no longer be won${how}.`, wayBack: wayBack(game, movesSince) };
}

export function useLostNotice(game: Readonly<Ref<Game>>): Ref<LostNotice | null> {
  const notice = shallowRef<LostNotice | null>(null);
  watch(
    [game, () => settings.lostNotice],
    async ([asked, wanted]) => {
      const watching = wanted && !isOver(view(asked).status);
      // The old words stay until the answer comes, so that the table does not jump at each move.
      notice.value = watching && notice.value ? { ...notice.value, wayBack: null } : null;
      if (!watching) return;
      // Its silence tells the player something too.
      markHelped();
      const movesSince = await askSolver('movesSinceWinnable', asked).catch(() => 0);
      if (game.value === asked && settings.lostNotice) notice.value = noticeFor(asked, movesSince);
    },
    { immediate: true },
  );
  return notice;
}
