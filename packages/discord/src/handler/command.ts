import { rulesOf, variantOf, VARIANTS, type RulesChoice, type Variant } from '@longrun/engine';
import { formatList, nameVariant } from '@longrun/words';
import { say } from '@longrun/words/discord';
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { APIChatInputApplicationCommandInteractionData as CommandData } from 'discord-api-types/v10';
import { DAILIES, TABLE_VARIANTS } from '../command.ts';
import { forgetQuestion } from '../message/questions.ts';
import { rulesMessage } from '../message/rules.ts';
import { statsMessage } from '../message/stats.ts';
import { offerChallenges } from './challenge.ts';
import { offerDaily, showLeaderboard } from './daily.ts';
import { chooseRules, type HouseOptions } from './house-rules.ts';
import { linkPlayer } from './player.ts';
import { chooseDailyPost, choosePings } from './preferences.ts';
import { offerPuzzle } from './puzzle.ts';
import { joinByCode, startRace } from './race.ts';
import { Refusal } from './refusal.ts';
import type { Request } from './request.ts';
import { runRound } from './round.ts';
import { resumeGame, startSolo, startTable } from './start.ts';

/** Discord checks each option's type against the registered command. */
interface Options extends HouseOptions {
  readonly variant?: string;
  readonly deal?: string;
  readonly jokers?: string;
  readonly winnable?: boolean;
  readonly difficulty?: string;
  readonly private?: boolean;
  readonly public?: boolean;
  readonly day?: string;
  readonly code?: string;
  readonly pace?: string;
  readonly course?: string;
  readonly kind?: string;
  readonly on?: boolean;
  readonly channel?: string;
}

function readSubcommand({ options: [first] = [] }: CommandData): [name: string, Options] {
  if (first?.type !== OptionType.Subcommand) return ['', {}];
  return [
    first.name,
    Object.fromEntries((first.options ?? []).map(({ name, value }) => [name, value])),
  ];
}

/** Checked again here, since a client may still hold an older list of choices. */
function chooseVariant(options: Options, offered: readonly Variant[]): Variant {
  const variant = variantOf(options.variant ?? offered[0]?.id ?? '');
  if (offered.includes(variant)) return variant;
  throw new Refusal(() =>
    say('only-for', { games: formatList(offered.map(({ id }) => nameVariant(id))) }),
  );
}

async function showStats({ api, answer, caller }: Request, inPublic: boolean): Promise<void> {
  if (!inPublic) answer.keepPrivate();
  const profile = await api.readProfile();
  await answer.show(() => statsMessage(profile, inPublic ? caller.name : undefined));
}

export function runCommand(request: Request, data: CommandData): Promise<void> {
  const [name, options] = readSubcommand(data);
  const chooseGame = (offered: readonly Variant[]): RulesChoice =>
    chooseRules(chooseVariant(options, offered).id, options, request.locales);
  switch (name) {
    case 'play':
      return startSolo(request, chooseGame(VARIANTS), options);
    case 'table':
      return startTable(request, chooseGame(TABLE_VARIANTS));
    case 'race':
      return startRace(request, chooseGame(VARIANTS), options.pace);
    case 'round':
      return runRound(request, options);
    case 'join':
      return joinByCode(request, options.code);
    case 'pings':
      request.answer.keepPrivate();
      return choosePings(request, options.on ?? true);
    case 'daily-post':
      return chooseDailyPost(request, options.on ?? false, options.channel);
    case 'daily':
      return offerDaily(request, chooseVariant(options, DAILIES).id);
    case 'leaderboard':
      return showLeaderboard(request, chooseVariant(options, DAILIES).id, options.day);
    case 'challenge':
      return offerChallenges(request);
    case 'puzzle':
      return offerPuzzle(request);
    case 'resume':
      return resumeGame(request);
    case 'stats':
      return showStats(request, options.public ?? false);
    case 'rules': {
      const rules = rulesOf(chooseGame(VARIANTS));
      return request.answer.post(() => rulesMessage(rules), true);
    }
    case 'link':
      return linkPlayer(request, options.code);
    case 'forget-me':
      return request.answer.post(() => forgetQuestion(request.caller.userId), true);
    default:
      throw new Refusal(() => say('unknown-command'));
  }
}
