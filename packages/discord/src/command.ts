import { VARIANTS, type Variant } from '@longrun/engine';
import { DAILY_VARIANTS } from '@longrun/solver';
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type APIApplicationCommandBasicOption as Option,
  type APIApplicationCommandSubcommandOption as Subcommand,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Command,
} from 'discord-api-types/v10';

export const TABLE_VARIANTS: readonly Variant[] = VARIANTS.filter(({ stock }) => stock > 0);
export const DAILIES: readonly Variant[] = VARIANTS.filter(({ id }) => DAILY_VARIANTS.includes(id));

function subcommand(name: string, description: string, ...options: Option[]): Subcommand {
  return { type: OptionType.Subcommand, name, description, options };
}

function choice(
  name: string,
  description: string,
  labels: [value: string, name: string][],
): Option {
  const choices = labels.map(([value, name]) => ({ name, value }));
  return { type: OptionType.String, name, description, choices };
}

/** Text, so that "#617" and "1,000,000" work as typed. */
function text(name: string, description: string): Option {
  return { type: OptionType.String, name, description, max_length: 64 };
}

function flag(name: string, description: string): Option {
  return { type: OptionType.Boolean, name, description };
}

function variantChoice(variants: readonly Variant[]): Option {
  return choice(
    'variant',
    `Which game (default: ${variants[0]?.name ?? ''})`,
    variants.map(({ id, name }) => [id, name]),
  );
}

export const COMMAND: Command = {
  name: 'solitaire',
  description: 'Tri Peaks and Golf solitaire',
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  options: [
    subcommand(
      'play',
      'Start a game of your own',
      variantChoice(VARIANTS),
      text('deal', 'A deal number, such as 617'),
      choice('jokers', 'How many jokers (default: the usual for the game)', [
        ['0', 'None'],
        ['1', 'One'],
        ['unlimited', 'Unlimited'],
      ]),
      flag('winnable', 'Deal a game that can be won (default: yes)'),
    ),
    subcommand(
      'table',
      'Open a table where the channel takes turns',
      variantChoice(TABLE_VARIANTS),
    ),
    subcommand('daily', 'Play today’s deal, in private', variantChoice(DAILIES)),
    subcommand(
      'leaderboard',
      'See how this server did in the daily',
      variantChoice(DAILIES),
      choice('day', 'Which daily (default: today’s)', [
        ['today', 'Today'],
        ['yesterday', 'Yesterday'],
      ]),
    ),
    subcommand('resume', 'Post the board of your unfinished game again'),
    subcommand('stats', 'See your wins and records'),
    subcommand('rules', 'Read how to play and score', variantChoice(VARIANTS)),
    subcommand('forget-me', 'Erase everything stored about you'),
  ],
};
