import { ref, type Ref } from 'vue';
import { findPlayer } from '../player/player.ts';
import { readAnswer, api } from '../server/api.ts';

/** The name that this browser's player has, if any, and a field's text that starts as that. */
export function usePlayerName(): { known: Readonly<Ref<string | null>>; typed: Ref<string> } {
  const [known, typed] = [ref<string | null>(null), ref('')];
  async function fillIn(): Promise<void> {
    if (!(await findPlayer())) return;
    known.value = (await readAnswer(api.players.me.$get())).name;
    typed.value ||= known.value;
  }
  // The name can be typed just as well.
  fillIn().catch(() => undefined);
  return { known, typed };
}
