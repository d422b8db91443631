// Records are kept apart for each game, house rules and options.
import { rulesKey, type GameOptions, type RulesChoice } from '@longrun/engine';
import { currentLocale, nameGameInFull, nameOptions } from '@longrun/words';
import { say } from '@longrun/words/statistics';
import type { PastGame } from '../storage/past-game.ts';

export interface Kind {
  readonly key: string;
  readonly name: string;
  /** Oldest first. */
  readonly games: readonly PastGame[];
}

export function kindKey(game: RulesChoice & GameOptions): string {
  return `${rulesKey(game)} ${game.jokers} ${game.undo}`;
}

/** By name, with house rules last. Holes and challenges have their own places. */
export function listKinds(games: readonly PastGame[]): Kind[] {
  const groups = new Map<string, [PastGame, ...PastGame[]]>();
  for (const game of games.filter(({ id }) => !/^(round|challenge)\./.test(id))) {
    const key = kindKey(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  const namesakes = new Map<string, number>();
  const kinds = [...groups].map(([key, group]) => {
    const kind = say('kind', { variant: nameGameInFull(group[0]), options: nameOptions(group[0]) });
    const number = (namesakes.get(kind) ?? 0) + 1;
    namesakes.set(kind, number);
    return { key, name: number > 1 ? say('numbered', { kind, number }) : kind, games: group };
  });
  const isHouse = ({ games: [first] }: Kind): number => Number(first?.rules !== undefined);
  return kinds.sort(
    (a, b) => isHouse(a) - isHouse(b) || a.name.localeCompare(b.name, currentLocale()),
  );
}
