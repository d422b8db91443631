// The round on this tab's table, kept in storage and in step with other tabs that show it.
import { play, type Move } from '@longrun/engine';
import { isFinished, withHelp, type RoundKey } from '@longrun/match';
import { computed, onUnmounted, shallowRef, watch, type Ref } from 'vue';
import { warn } from '../shell/warnings.ts';
import { findPastSighting } from '../storage/history.ts';
import { findRecentSighting, noteCardsSeen } from '../storage/seen-cards.ts';
import { archiveHoles, nameHoleId } from './round-history.ts';
import { beginHole, beginRound, findHoleInPlay, isInHand, loadRound } from './saved-round.ts';
import { onRoundSavedElsewhere, reloadRound, saveRound } from './saved-round.ts';
import type { SavedHole, SavedRound } from './saved-round.ts';

export interface RoundInPlay {
  readonly round: Readonly<Ref<SavedRound>>;
  /** Throws the engine's refusal. */
  readonly makeMove: (move: Move) => void;
  readonly markHelped: () => void;
  readonly goToNextHole: () => void;
  readonly playAgain: () => Promise<void>;
  /** Takes in a change that was stored by other means. */
  readonly catchUp: () => void;
}

function describePosition(round: SavedRound): string {
  const { attempt, holes, givenUp } = round;
  return [attempt, holes.length, findHoleInPlay(round).game.moves.length, givenUp].join();
}

function report({ message }: Error): void {
  warn(message);
}

export function useRound(key: RoundKey): RoundInPlay {
  const round = shallowRef(loadRound(key) ?? beginRound(key));
  const finished = computed(() => round.value.holes.filter(isFinished).length);

  function catchUp(): void {
    round.value = reloadRound(round.value);
  }

  /** A tap on a table that another tab has moved on is dropped. */
  function isUpToDate(): boolean {
    const seen = describePosition(round.value);
    catchUp();
    return describePosition(round.value) === seen;
  }

  function changeHole(index: number, change: (hole: SavedHole) => SavedHole): void {
    catchUp();
    const holes = round.value.holes.map((hole, at) => (at === index ? change(hole) : hole));
    const touched = holes.some(({ game, helped }) => helped || game.moves.length > 0);
    // A round that was only looked at leaves nothing behind.
    round.value = touched ? saveRound({ ...round.value, holes }) : { ...round.value, holes };
  }

  function playHole(change: (hole: SavedHole) => SavedHole): void {
    const { game, helped } = findHoleInPlay(round.value);
    const begins = game.moves.length === 0 && !helped;
    // Its review may have been opened in another tab since it was dealt.
    const seen = begins && findRecentSighting(game) !== undefined;
    changeHole(round.value.holes.length - 1, (hole) =>
      change(seen ? { ...hole, fresh: false } : hole),
    );
    if (begins) noteCardsSeen(game);
  }

  function makeMove(move: Move): void {
    if (!isUpToDate()) return;
    const game = play(findHoleInPlay(round.value).game, move);
    playHole((hole) => ({ ...hole, game, playedAt: Date.now() }));
  }

  function goToNextHole(): void {
    if (!isUpToDate() || !isInHand(round.value)) return;
    const { holes } = round.value;
    if (finished.value < holes.length) return;
    round.value = saveRound({
      ...round.value,
      holes: [...holes, beginHole(key, holes.length + 1)],
    });
  }

  async function playAgain(): Promise<void> {
    const ended = round.value;
    await archiveHoles(ended).catch(report);
    catchUp();
    if (round.value.attempt !== ended.attempt) return;
    round.value = saveRound({ ...beginRound(key), revision: round.value.revision });
  }

  async function judgeByHistory(): Promise<void> {
    const { attempt, holes } = round.value;
    const { game, fresh } = findHoleInPlay(round.value);
    if (!fresh || isFinished({ game })) return;
    const seenIn = await findPastSighting(game, nameHoleId(round.value, holes.length));
    if (seenIn && round.value.attempt === attempt)
      changeHole(holes.length - 1, (hole) => ({ ...hole, fresh: false }));
  }

  watch(
    [() => round.value.attempt, () => round.value.holes.length, finished],
    () => void Promise.all([judgeByHistory(), archiveHoles(round.value)]).catch(report),
    { immediate: true },
  );
  onUnmounted(onRoundSavedElsewhere(catchUp));

  const markHelped = (): void => playHole(withHelp);
  return { round, makeMove, markHelped, goToNextHole, playAgain, catchUp };
}
