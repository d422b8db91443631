import { GameError, newGame, parseDeal, variantOf } from '@longrun/engine';
import type { Game, Jokers, VariantId } from '@longrun/engine';
import { cardsKey, isUnderWay } from '@longrun/match';
import { computed, reactive, shallowRef, watch, watchEffect, type Ref } from 'vue';
import { casual, switchTo } from '../casual/casual-game.ts';
import { dealGame, takeChosenGame } from '../casual/dealing.ts';
import { prepareDeal } from '../casual/next-deal.ts';
import { changeSettings, settings, type Settings } from '../settings/settings.ts';
import { loadGames, type SavedGame } from '../storage/saved-game.ts';

export type Source = Settings['deals'] | 'number' | 'board';

export interface PickerForm {
  variant: VariantId;
  jokers: Jokers;
  undo: boolean;
  source: Source;
  number: string;
  board: string;
}

export interface Picker {
  readonly form: PickerForm;
  /** Games under way, besides the one on the table. */
  readonly waiting: readonly SavedGame[];
  /** The game under way that the typed number or board names. */
  readonly inHand: Readonly<Ref<SavedGame | undefined>>;
  readonly fault: Readonly<Ref<GameError | null>>;
  readonly submit: () => Promise<void>;
}

/** The game that was typed in, why it is none, or null if the app is to choose the deal. */
function readTyped({
  variant,
  jokers,
  undo,
  source,
  ...typed
}: PickerForm): Game | GameError | null {
  if (source !== 'number' && source !== 'board') return null;
  try {
    const cards = source === 'number' ? { deal: parseDeal(typed.number) } : { board: typed.board };
    return newGame({ variant, jokers, undo, ...cards });
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

export function usePicker(): Picker {
  const jokersByVariant = reactive({ ...settings.jokers });
  const form: PickerForm = reactive({
    variant: casual.value.game.setup.variant,
    jokers: computed({
      get: () => {
        const { offeredJokers, defaultJokers } = variantOf(form.variant);
        return (
          offeredJokers.find((each) => each === jokersByVariant[form.variant]) ?? defaultJokers
        );
      },
      set: (value) => (jokersByVariant[form.variant] = value),
    }),
    undo: settings.undo,
    source: settings.deals,
    number: '',
    board: '',
  });
  const fault = shallowRef<GameError | null>(null);
  const waiting = loadGames().filter((saved) => saved.id !== casual.value.id && isUnderWay(saved));
  const typed = computed(() => readTyped(form));

  const inHand = computed(() => {
    if (!typed.value || typed.value instanceof GameError) return undefined;
    const cards = cardsKey(typed.value);
    return [casual.value, ...waiting]
      .filter(isUnderWay)
      .find(({ game }) => game.setup.variant === form.variant && cardsKey(game) === cards);
  });

  watch(form, () => (fault.value = null), { flush: 'sync' });
  watchEffect(() => {
    if (form.source !== 'number' && form.source !== 'board')
      prepareDeal({ variant: form.variant }, form.source);
  });

  async function submit(): Promise<void> {
    const { variant, undo, source } = form;
    const deals = source === 'number' || source === 'board' ? settings.deals : source;
    const choices = { variant, undo, deals, jokers: { ...jokersByVariant } };
    const game = typed.value;
    if (game instanceof GameError) fault.value = game;
    else if (inHand.value) switchTo(inHand.value);
    else if (await dealGame(() => game ?? takeChosenGame({ variant }, choices)))
      changeSettings(choices);
  }

  return { form, waiting, inHand, fault, submit };
}
