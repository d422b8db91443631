import { KINGS, MAX_BOARD_BYTES, SCHEME_IDS, VARIANTS, type Variant } from '@longrun/engine';
import { COURSES } from '@longrun/match';
import { DAILY_VARIANTS } from '@longrun/solver';
import { nameCourse, nameJokers, nameVariant } from '@longrun/words';
import { nameKings, nameScoring, summarizeKings, summarizeScoring } from '@longrun/words';
import { say as sayOfChallenges } from '@longrun/words/challenges';
import { say as sayOfTotals } from '@longrun/words/daily-totals';
import { say } from '@longrun/words/discord';
import { say as sayOfMatches } from '@longrun/words/discord-matches';
import { say as sayOfNames, type MessageId as NameId } from '@longrun/words/discord-names';
import { say as sayOfRounds } from '@longrun/words/discord-rounds';
import { say as sayOfPicker } from '@longrun/words/picker';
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
import { localize, type Draft } from './language.ts';

export const TABLE_VARIANTS: readonly Variant[] = VARIANTS.filter(({ stock }) => stock > 0);
export const DAILIES: readonly Variant[] = VARIANTS.filter(({ id }) => DAILY_VARIANTS.includes(id));
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const JOKERS = [0, 1, 'unlimited'] as const;
const PACES = ['live', 'leisure'] as const;
const ROUND_KINDS = ['alone', 'live', 'leisure', 'weekly', 'leaderboard'] as const;
const DAYS = ['today', 'yesterday', 'this-week', 'last-week', 'this-month', 'last-month'] as const;

type NameOf<Kind extends string, Id = NameId> = Id extends `${Kind}-${infer Name}` ? Name : never;
type OptionName = NameOf<'option'>;
type Heading = Pick<Option, `${'name' | 'description'}${'' | '_localizations'}`>;

/** Discord sends an interaction with the English names, whichever ones its user saw. */
function writeHeading(id: NameId, description: Draft): Heading {
  return {
    name: sayOfNames(id),
    name_localizations: localize(() => sayOfNames(id)),
    description: description(),
    description_localizations: localize(description),
  };
}

function subcommand(
  name: NameOf<'subcommand'>,
  description: Draft,
  ...options: Option[]
): Subcommand {
  return {
    type: OptionType.Subcommand,
    ...writeHeading(`subcommand-${name}`, description),
    options,
  };
}

function choiceOption<Value extends string | number>(
  name: OptionName,
  description: Draft,
  values: readonly Value[],
  label: (value: Value) => string,
): Option {
  const choices = values.map((value) => ({
    value: String(value),
    name: label(value),
    name_localizations: localize(() => label(value)),
  }));
  return { type: OptionType.String, ...writeHeading(`option-${name}`, description), choices };
}

function textOption(name: OptionName, description: Draft, maxLength = 64): Option {
  return {
    type: OptionType.String,
    ...writeHeading(`option-${name}`, description),
    max_length: maxLength,
  };
}

function flagOption(name: OptionName, description: Draft): Option {
  return { type: OptionType.Boolean, ...writeHeading(`option-${name}`, description) };
}

function required(option: Option): Option {
  return { ...option, required: true };
}

/** The first is the default. */
function variantOption(variants: readonly Variant[]): Option {
  const ids = variants.map(({ id }) => id);
  const describe = (): string => say('option-variant', { game: ids.map(nameVariant)[0] ?? '' });
  return choiceOption('variant', describe, ids, nameVariant);
}

function listHouseRuleOptions(): Option[] {
  return [
    textOption('layout', () => say('option-layout'), MAX_BOARD_BYTES),
    flagOption('facedown', () => say('option-facedown')),
    choiceOption(
      'kings',
      () => say('option-kings'),
      KINGS,
      (id) => say('option-choice', { name: nameKings(id), note: summarizeKings(id) }),
    ),
    choiceOption(
      'scoring',
      () => say('option-scoring'),
      SCHEME_IDS,
      (id) => say('option-choice', { name: nameScoring(id), note: summarizeScoring(id) }),
    ),
  ];
}

function listPlayOptions(): Option[] {
  return [
    variantOption(VARIANTS),
    // Text and not a number, so that "#617" and "1,000,000" work as typed.
    textOption('deal', () => say('option-deal')),
    choiceOption('jokers', () => say('option-jokers'), JOKERS, nameJokers),
    flagOption('winnable', () => say('option-winnable')),
    choiceOption(
      'difficulty',
      () => say('option-difficulty'),
      DIFFICULTIES,
      (id) => sayOfPicker(`source-${id}`),
    ),
    flagOption('private', () => say('option-private')),
  ];
}

function listRoundOptions(): Option[] {
  const courses = COURSES.map(({ id }) => id);
  return [
    choiceOption('course', () => sayOfRounds('option-course'), courses, nameCourse),
    choiceOption(
      'kind',
      () => sayOfRounds('option-kind'),
      ROUND_KINDS,
      (kind) => (kind === 'weekly' ? sayOfRound('this-week') : sayOfRounds(`kind-${kind}`)),
    ),
  ];
}

function listSubcommands(): Subcommand[] {
  const houseRules = listHouseRuleOptions();
  const pace = choiceOption(
    'pace',
    () => sayOfMatches('option-pace'),
    PACES,
    (id) => sayOfMatches(`pace-${id}`),
  );
  const day = choiceOption(
    'day',
    () => say('option-day'),
    DAYS,
    (id) => (id === 'today' || id === 'yesterday' ? say(id) : sayOfTotals(id)),
  );
  const channel: Option = {
    type: OptionType.Channel,
    ...writeHeading('option-channel', () => sayOfMatches('option-channel')),
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
  };
  const matchCode = required(textOption('code', () => sayOfMatches('option-match-code'), 200));
  const linkCode = textOption('code', () => say('option-code'));
  const showToChannel = flagOption('public', () => say('option-public'));
  const pingsOn = required(flagOption('on', () => sayOfMatches('option-pings')));
  const postOn = required(flagOption('on', () => sayOfMatches('option-daily-post')));
  return [
    subcommand('play', () => say('command-play'), ...listPlayOptions(), ...houseRules),
    subcommand('table', () => say('command-table'), variantOption(TABLE_VARIANTS), ...houseRules),
    subcommand(
      'race',
      () => sayOfMatches('command-race'),
      variantOption(VARIANTS),
      pace,
      ...houseRules,
    ),
    subcommand('round', () => sayOfRounds('command-round'), ...listRoundOptions()),
    subcommand('join', () => sayOfMatches('command-join'), matchCode),
    subcommand('daily', () => say('command-daily'), variantOption(DAILIES)),
    subcommand('leaderboard', () => say('command-leaderboard'), variantOption(DAILIES), day),
    subcommand('puzzle', () => sayOfPuzzles('command')),
    subcommand('challenge', () => sayOfChallenges('command')),
    subcommand('resume', () => say('command-resume')),
    subcommand('stats', () => say('command-stats'), showToChannel),
    subcommand('rules', () => say('command-rules'), variantOption(VARIANTS), ...houseRules),
    subcommand('link', () => say('command-link'), linkCode),
    subcommand('pings', () => sayOfMatches('command-pings'), pingsOn),
    subcommand('daily-post', () => sayOfMatches('command-daily-post'), postOn, channel),
    subcommand('forget-me', () => say('command-forget-me')),
  ];
}

/** Only what follows `/solitaire` is translated, so that it is one word to a server of many languages. */
export function buildCommand(): Command {
  return {
    name: 'solitaire',
    description: say('command'),
    description_localizations: localize(() => say('command')),
    integration_types: [
      ApplicationIntegrationType.GuildInstall,
      ApplicationIntegrationType.UserInstall,
    ],
    contexts: [
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    ],
    options: listSubcommands(),
  };
}
