import { KINGS, MAX_BOARD_BYTES, SCHEME_IDS, VARIANTS, type Variant } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { DAILY_VARIANTS } from '@longrun/solver';
import { nameCourse, nameJokers, nameVariant } from '@longrun/words';
import { nameKings, nameScoring, summarizeKings, summarizeScoring } from '@longrun/words';
import { say as sayOfChallenges } from '@longrun/words/challenges';
import { say as sayOfTotals } from '@longrun/words/daily-totals';
import { say } from '@longrun/words/discord';
import { say as sayOfPicker } from '@longrun/words/picker';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfRounds } from '@longrun/words/discord-rounds';
import { say as sayOfPuzzles } from '@longrun/words/puzzles';
import { say as sayOfRound } from '@longrun/words/round';
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  type APIApplicationCommandBasicOption as Option,
  type APIApplicationCommandSubcommandOption as Subcommand,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Command,
} from 'discord-api-types/v10';

export const TABLE_VARIANTS: readonly Variant[] = VARIANTS.filter(({ stock }) => stock > 0);
export const DAILIES: readonly Variant[] = VARIANTS.filter(({ id }) => DAILY_VARIANTS.includes(id));

type Name =
  'play' | 'table' | 'daily' | 'leaderboard' | 'resume' | 'stats' | 'rules' | 'link' | 'forget-me';

function subcommand(name: Name, ...options: Option[]): Subcommand {
  return { type: OptionType.Subcommand, name, description: say(`command-${name}`), options };
}

function matchSubcommand(
  name: 'race' | 'join' | 'pings' | 'daily-post',
  ...options: Option[]
): Subcommand {
  const description = sayOfMatches(`command-${name}`);
  return { type: OptionType.Subcommand, name, description, options };
}

function required(option: Option): Option {
  return { ...option, required: true };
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
function text(name: string, description: string, longest = 64): Option {
  return { type: OptionType.String, name, description, max_length: longest };
}

function flag(name: string, description: string): Option {
  return { type: OptionType.Boolean, name, description };
}

/** The first is the default. */
function variantChoice(variants: readonly Variant[]): Option {
  const labels = variants.map(({ id }): [string, string] => [id, nameVariant(id)]);
  return choice('variant', say('option-variant', { game: labels[0]?.[1] ?? '' }), labels);
}

const JOKERS = [0, 1, 'unlimited'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const PACES = ['live', 'leisure'] as const;
const DAYS = ['today', 'yesterday'] as const;
const TOTALS = ['this-week', 'last-week', 'this-month', 'last-month'] as const;

const HOUSE_RULES = [
  text('layout', say('option-layout'), MAX_BOARD_BYTES),
  flag('facedown', say('option-facedown')),
  choice(
    'kings',
    say('option-kings'),
    KINGS.map((id) => [
      id,
      say('option-choice', { name: nameKings(id), note: summarizeKings(id) }),
    ]),
  ),
  choice(
    'scoring',
    say('option-scoring'),
    SCHEME_IDS.map((id) => [
      id,
      say('option-choice', { name: nameScoring(id), note: summarizeScoring(id) }),
    ]),
  ),
];

const ROUND_KINDS = ['alone', 'live', 'leisure', 'weekly', 'leaderboard'] as const;

const ROUND: Subcommand = {
  type: OptionType.Subcommand,
  name: 'round',
  description: sayOfRounds('command-round'),
  options: [
    choice(
      'course',
      sayOfRounds('option-course'),
      COURSES.map(({ id }) => [id, nameCourse(id)]),
    ),
    choice(
      'kind',
      sayOfRounds('option-kind'),
      ROUND_KINDS.map((kind) => [
        kind,
        kind === 'weekly' ? sayOfRound('this-week') : sayOfRounds(`kind-${kind}`),
      ]),
    ),
  ],
};

export const COMMAND: Command = {
  name: 'solitaire',
  description: say('command'),
  integration_types: [
    ApplicationIntegrationType.GuildInstall,
    ApplicationIntegrationType.UserInstall,
  ],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
  options: [
    subcommand(
      'play',
      variantChoice(VARIANTS),
      text('deal', say('option-deal')),
      choice(
        'jokers',
        say('option-jokers'),
        JOKERS.map((jokers) => [String(jokers), nameJokers(jokers)]),
      ),
      flag('winnable', say('option-winnable')),
      choice(
        'difficulty',
        say('option-difficulty'),
        DIFFICULTIES.map((id) => [id, sayOfPicker(`source-${id}`)]),
      ),
      flag('private', say('option-private')),
      ...HOUSE_RULES,
    ),
    subcommand('table', variantChoice(TABLE_VARIANTS), ...HOUSE_RULES),
    matchSubcommand(
      'race',
      variantChoice(VARIANTS),
      choice(
        'pace',
        sayOfMatches('option-pace'),
        PACES.map((pace) => [pace, sayOfMatches(`pace-${pace}`)]),
      ),
      ...HOUSE_RULES,
    ),
    ROUND,
    matchSubcommand('join', required(text('code', sayOfMatches('option-match-code'), 200))),
    subcommand('daily', variantChoice(DAILIES)),
    subcommand(
      'leaderboard',
      variantChoice(DAILIES),
      choice('day', say('option-day'), [
        ...DAYS.map((day): [string, string] => [day, say(day)]),
        ...TOTALS.map((days): [string, string] => [days, sayOfTotals(days)]),
      ]),
    ),
    { type: OptionType.Subcommand, name: 'puzzle', description: sayOfPuzzles('command') },
    { type: OptionType.Subcommand, name: 'challenge', description: sayOfChallenges('command') },
    subcommand('resume'),
    subcommand('stats', flag('public', say('option-public'))),
    subcommand('rules', variantChoice(VARIANTS), ...HOUSE_RULES),
    subcommand('link', text('code', say('option-code'))),
    matchSubcommand('pings', required(flag('on', sayOfMatches('option-pings')))),
    matchSubcommand('daily-post', required(flag('on', sayOfMatches('option-daily-post'))), {
      type: OptionType.Channel,
      name: 'channel',
      description: sayOfMatches('option-channel'),
      channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
    }),
    subcommand('forget-me'),
  ],
};
