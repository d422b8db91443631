// The game on the table when the page opens.
import { newGame, rulesKey, type Game } from '@longrun/engine';
import { isFinished, isUnderWay } from '@longrun/match';
import { FIRST_DEALS } from 'virtual:starters';
import { dealLink, type Link } from '../links/link.ts';
import { recallRules, settings } from '../settings/settings.ts';
import { beginSavedGame, loadGames, type SavedGame } from '../storage/saved-game.ts';
import { takeChosenGame } from './dealing.ts';
import { claimStarter } from './next-deal.ts';

function findSavedGame(link: Link, ownId: string | undefined): SavedGame | undefined {
  const games = loadGames().filter(({ game: { setup } }) => {
    if (link.kind === 'deal') return dealLink(setup) === dealLink(link.game.setup);
    return link.kind !== 'variant' || rulesKey(link) === rulesKey(setup);
  });
  // A deal that was only glanced at comes back by its own link, or as the game last seen.
  const mayResume = (saved: SavedGame, index: number): boolean =>
    index === 0 || link.kind === 'deal' ? !isFinished(saved) : isUnderWay(saved);
  return games.find(({ id }) => id === ownId) ?? games.find(mayResume);
}

function dealOpeningGame(link: Link): Game | Promise<Game> {
  if (link.kind === 'deal') return link.game;
  const { variant, rules } = link.kind === 'variant' ? link : recallRules(settings.variant);
  const isNewcomer = !settings.tutorialDone && loadGames().length === 0;
  const deal = FIRST_DEALS[variant];
  if (isNewcomer && !rules && claimStarter(deal)) return newGame({ variant, deal });
  return takeChosenGame({ variant, rules });
}

/**
 * The game that a link means, resumed or dealt. `ownId` is the game that this tab showed before a
 * reload. Any other game in hand is left waiting.
 */
export async function chooseOpeningGame(link: Link, ownId?: string): Promise<SavedGame> {
  return findSavedGame(link, ownId) ?? beginSavedGame(await dealOpeningGame(link), true);
}
