import { GameError, newGame, parseDeal, rulesKey, variantOf } from '@longrun/engine';
import type { Game, HouseRules, Jokers, VariantId } from '@longrun/engine';
import { cardsKey, isUnderWay } from '@longrun/match';
import { computed, reactive, shallowReactive, shallowRef, watch, watchEffect, type Ref } from 'vue';
import { casual, switchTo } from '../casual/casual-game.ts';
import { dealGame, takeChosenGame } from '../casual/dealing.ts';
import { prepareDeal } from '../casual/next-deal.ts';
import { changeSettings, recallRules, settings, type Settings } from '../settings/settings.ts';
import { loadGames, type SavedGame } from '../storage/saved-game.ts';

export type Source = Settings['deals'] | 'number' | 'board';

export interface PickerForm {
  variant: VariantId;
  rules: HouseRules | undefined;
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
  rules,
  jokers,
  undo,
  source,
  ...typed
}: PickerForm): Game | GameError | null {
  if (source !== 'number' && source !== 'board') return null;
  try {
    const cards = source === 'number' ? { deal: parseDeal(typed.number) } : { board: typed.board };
    return newGame({ variant, rules, jokers, undo, ...cards });
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

export function usePicker(): Picker {
  const jokersByVariant = reactive({ ...settings.jokers });
  const { setup } = casual.value.game;
  const changedRules = shallowReactive<Settings['rules']>({ [setup.variant]: setup.rules });
  const form: PickerForm = reactive({
    variant: setup.variant,
    rules: computed({
      get: () =>
        form.variant in changedRules ? changedRules[form.variant] : recallRules(form.variant).rules,
      set: (rules) => (changedRules[form.variant] = rules),
    }),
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
      .find(({ game }) => rulesKey(game.setup) === rulesKey(form) && cardsKey(game) === cards);
  });

  watch(form, () => (fault.value = null), { flush: 'sync' });
  watchEffect(() => {
    // Under house rules a search may be long, and each change of them would queue another.
    if (form.source !== 'number' && form.source !== 'board' && !form.rules)
      prepareDeal({ variant: form.variant }, form.source);
  });

  async function submit(): Promise<void> {
    const { variant, rules, undo, source } = form;
    const deals = source === 'number' || source === 'board' ? settings.deals : source;
    const choices = {
      variant,
      undo,
      deals,
      jokers: { ...jokersByVariant },
      rules: { ...settings.rules, [variant]: rules },
    };
    const game = typed.value;
    if (game instanceof GameError) fault.value = game;
    else if (inHand.value) switchTo(inHand.value);
    else if (await dealGame(() => game ?? takeChosenGame({ variant, rules }, choices)))
      changeSettings(choices);
  }

  return { form, waiting, inHand, fault, submit };
}
