// Every way to give up the game in hand for another. Each asks first, if that would resign it.
import { newGame, variantOf, view } from '@longrun/engine';
import type { Game, Move, RulesChoice } from '@longrun/engine';
import { isUnderWay, retryAttempt } from '@longrun/match';
import { nameDeal, nameGame } from '@longrun/words';
import { say } from '@longrun/words/casual';
import { say as sayOfTable } from '@longrun/words/table';
import { ref, type Ref } from 'vue';
import { confirm } from '../controls/confirm.ts';
import { settings, type Settings } from '../settings/settings.ts';
import { beginSavedGame, toSavedGame } from '../storage/saved-game.ts';
import { mayEndAtOnce } from '../table/finishing.ts';
import { abandonFor, casual } from './casual-game.ts';
import { takeDeal } from './next-deal.ts';

/** What the picker chooses besides the rules, and the settings remember. */
type Choices = Pick<Settings, 'jokers' | 'undo' | 'deals'>;

/** `stuck bar` is the bar that says that no card can be played or drawn. */
type Origin = 'stuck bar' | 'elsewhere';

const QUESTIONS = {
  retry: 'ask-retry',
  'new-deal': 'ask-new-deal',
  'go-back': 'ask-go-back',
} as const;

/** Under house rules the solver may need a few seconds to find a winnable deal. */
export const seekingDeal: Ref<boolean> = ref(false);

/** Whether the player agrees to end the game in hand. A game that is plainly lost takes one tap. */
async function mayAbandon(act: keyof typeof QUESTIONS, from: Origin): Promise<boolean> {
  const { game, fresh } = casual.value;
  if (!isUnderWay({ game }) || (from === 'stuck bar' && mayEndAtOnce(view(game)))) return true;
  const names = { variant: nameGame(game.setup), deal: nameDeal(game.setup) };
  return confirm({
    title: say(QUESTIONS[act]),
    text: say(fresh ? 'ends-as-loss' : 'ends-practice', names),
    yes: say(act),
    no: sayOfTable('finish-no'),
  });
}

export async function takeChosenGame(
  choice: RulesChoice,
  { jokers, undo, deals }: Choices = settings,
): Promise<Game> {
  const { variant, rules } = choice;
  const offered = variantOf(variant).offeredJokers.find((each) => each === jokers[variant]);
  return newGame({ variant, rules, undo, jokers: offered, deal: await takeDeal(choice, deals) });
}

/** Deals a game, and tells whether the player went through with it. */
export async function dealGame(
  makeGame: () => Game | Promise<Game>,
  from: Origin = 'elsewhere',
): Promise<boolean> {
  if (!(await mayAbandon('new-deal', from))) return false;
  if (seekingDeal.value) return false;
  seekingDeal.value = true;
  try {
    abandonFor(beginSavedGame(await makeGame(), true));
  } finally {
    seekingDeal.value = false;
  }
  return true;
}

/** Deals a game under these rules, with the options and the kind of deal last chosen. */
export function dealUnder(choice: RulesChoice): Promise<boolean> {
  return dealGame(() => takeChosenGame(choice));
}

/** A new deal of the game on the table, with its rules and options. */
export function dealAgain(from?: Origin): Promise<boolean> {
  const { setup } = casual.value.game;
  return dealGame(
    async () =>
      newGame({ ...setup, board: undefined, deal: await takeDeal(setup, settings.deals) }),
    from,
  );
}

export async function retry(from: Origin = 'elsewhere'): Promise<void> {
  if (await mayAbandon('retry', from)) abandonFor(toSavedGame(retryAttempt(casual.value)));
}

/** The same deal as practice, from after some of its moves. */
export async function practiseFrom(moves: readonly Move[]): Promise<void> {
  const next = retryAttempt(casual.value, moves);
  if (await mayAbandon('go-back', 'elsewhere')) abandonFor(toSavedGame(next));
}
