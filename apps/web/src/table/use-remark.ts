import { currentLocale } from '@longrun/words';
import { provide, ref, watch, type InjectionKey, type Ref } from 'vue';

/** The answer to the player's last tap. A `TableBar` shows it in place of its own text. */
export const REMARK: InjectionKey<Readonly<Ref<string>>> = Symbol();

export interface Remarks {
  readonly remark: Ref<string>;
  /** The text of the table's live region. */
  readonly spoken: Readonly<Ref<string>>;
  /** For screen readers only. */
  readonly speak: (text: string) => void;
  /** Shows and speaks. */
  readonly answer: (text: string) => void;
}

export function useRemark(): Remarks {
  const remark = ref('');
  const spoken = ref('');
  provide(REMARK, remark);
  watch(currentLocale, () => (remark.value = spoken.value = ''));

  function speak(text: string): void {
    // A screen reader repeats nothing unless the text differs.
    spoken.value = text === spoken.value ? `${text}\u00a0` : text;
  }

  function answer(text: string): void {
    remark.value = text;
    speak(text);
  }

  return { remark, spoken, speak, answer };
}
