import { Locale } from 'discord.js';
import { fits, need } from './limits.ts';

type Localizations = Readonly<Record<string, string>>;

interface Named {
  readonly name: string;
  readonly name_localizations?: Localizations;
}

/** A command, a subcommand or an option. */
export interface CommandPart extends Named {
  readonly description: string;
  readonly description_localizations?: Localizations;
  readonly type?: number;
  readonly required?: boolean;
  readonly max_length?: number;
  readonly contexts?: readonly number[];
  readonly options?: readonly CommandPart[];
  readonly choices?: readonly (Named & { value: unknown })[];
}

const LOCALES: string[] = Object.values(Locale);

/** Gives the length of the longest translation, which is what counts towards a command's size. */
function checkField(text: string, localizations: Localizations = {}): number {
  for (const locale of Object.keys(localizations))
    need(LOCALES.includes(locale), `unknown locale ${locale}`);
  return Math.max(
    ...[text, ...Object.values(localizations)].map((each) => fits(`“${each}”`, each, 100, 1)),
  );
}

function checkNames({ name, name_localizations: names = {}, options = [] }: CommandPart): void {
  for (const each of [name, ...Object.values(names)])
    need(/^[-_\p{L}\p{N}]{1,32}$/u.test(each) && each === each.toLowerCase(), `bad name ${each}`);
  for (const locale of LOCALES) {
    const taken = options.flatMap((option) => [
      ...new Set([option.name, option.name_localizations?.[locale] ?? option.name]),
    ]);
    const repeated = taken.find((each, index) => taken.indexOf(each) < index);
    need(!repeated, `repeated name ${repeated} in ${locale}`);
  }
}

/** Gives its size. */
function checkPart(part: CommandPart): number {
  const { options = [], choices = [] } = part;
  checkNames(part);
  need(options.length <= 25 && choices.length <= 25, 'more than 25 options or choices');
  return [
    checkField(part.name, part.name_localizations),
    checkField(part.description, part.description_localizations),
    ...choices.map(
      (choice) => checkField(choice.name, choice.name_localizations) + String(choice.value).length,
    ),
    ...options.map(checkPart),
  ].reduce((sum, size) => sum + size);
}

export function checkCommand(command: CommandPart): void {
  const size = checkPart(command);
  need(size <= 8000, `a command of ${size} characters, over 8000`);
}
