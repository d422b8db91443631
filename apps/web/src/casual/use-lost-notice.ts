import { MAX_MOVES, playAll, view, type Game, type Move } from '@longrun/engine';
import { isFinished } from '@longrun/match';
import { score } from '@longrun/scoring';
import { formatPrice } from '@longrun/words';
import { say as sayOfCasual } from '@longrun/words/casual';
import { say } from '@longrun/words/lost-notice';
import { computed, shallowRef, watch, type Ref } from 'vue';
import { confirm } from '../controls/confirm.ts';
import { isTapInBurst } from '../controls/double-tap.ts';
import { settings } from '../settings/settings.ts';
import { dialog } from '../shell/navigation.ts';
import { askSolver } from '../solver/ask.ts';
import { casual, makeMoves, markHelped } from './casual-game.ts';
import { practiseFrom } from './dealing.ts';

export interface LostNotice {
  readonly text: string;
  readonly wayBack: { readonly label: string; readonly go: () => unknown } | null;
}

/** The solver's word on a game: `movesSince` is null if its deal could never be won. */
interface Finding {
  readonly game: Game;
  readonly movesSince: number | null;
}

function sumUndoPenalties(game: Game): number {
  return score(game).lines.find(({ kind }) => kind === 'undos')?.points ?? 0;
}

/** The button lies near the stock, and its price is never given back. */
async function undoOnPurpose(game: Game, undos: readonly Move[]): Promise<void> {
  const question = {
    title: say('ask-undo'),
    text: say('undo-is-final'),
    yes: sayOfCasual('go-back'),
  };
  if (isTapInBurst() && !(await confirm(question))) return;
  if (casual.value.game === game) makeMoves(undos);
}

function offerWayBack(game: Game, count: number): LostNotice['wayBack'] {
  if (!game.setup.undo || game.moves.length + count >= MAX_MOVES) {
    const go = (): Promise<void> => practiseFrom(game.line.slice(0, -count));
    return { label: say('go-back-practice', { count }), go };
  }
  const undos = Array<Move>(count).fill('undo');
  const price = formatPrice(
    game.setup,
    sumUndoPenalties(playAll(game, undos)) - sumUndoPenalties(game),
  );
  const label = say(settings.calm ? 'go-back-moves' : 'go-back-priced', { count, price });
  return { label, go: () => undoOnPurpose(game, undos) };
}

function describeLoss({ game, movesSince }: Finding): string {
  if (view(game).jokersLeft === 0) return say(movesSince === null ? 'deal-lost' : 'game-lost');
  if (movesSince === null) return say('deal-lost-without-joker');
  const playedOne = game.line.includes('joker');
  return say(playedOne ? 'game-lost-without-more-jokers' : 'game-lost-without-joker');
}

/** Cards and draws cannot bring a win back. An undo or a joker can. */
function staysLost(before: Game, now: Game): boolean {
  const since = now.moves.slice(before.moves.length);
  return now.board === before.board && !since.includes('undo') && !since.includes('joker');
}

export function useLostNotice(game: Readonly<Ref<Game>>): Readonly<Ref<LostNotice | null>> {
  const finding = shallowRef<Finding | null>(null);
  // Behind Settings the notice has told nothing yet, so switching it on and off again is no help.
  const watching = computed(
    () => settings.lostNotice && !dialog.value && !isFinished(casual.value),
  );

  watch(
    [game, watching],
    async ([asked]) => {
      if (!watching.value) return;
      const { id } = casual.value;
      const movesSince = await askSolver('movesSinceWinnable', asked).catch(() => undefined);
      if (movesSince === undefined || !settings.lostNotice || id !== casual.value.id) return;
      // Its silence tells the player something too.
      markHelped();
      finding.value = { game: asked, movesSince };
    },
    { immediate: true },
  );

  return computed(() => {
    const found = finding.value;
    if (!watching.value || !found || found.movesSince === 0) return null;
    if (!staysLost(found.game, game.value)) return null;
    const since = game.value.line.length - found.game.line.length;
    const wayBack = found.movesSince && offerWayBack(game.value, found.movesSince + since);
    return { text: describeLoss(found), wayBack: wayBack || null };
  });
}
