import { computed, watch } from 'vue';
import { casual, followOtherTabs, noteReviewed, putOnTable } from '../casual/casual-game.ts';
import { chooseOpeningGame } from '../casual/opening-game.ts';
import { followBrowserHistory, readEntry } from '../shell/browser-history.ts';
import { badLink, dialog, linkCode, screen } from '../shell/navigation.ts';
import { parseLink, findLinkedScreen, type Link } from './link.ts';

function readAddress(): Link {
  try {
    return parseLink(location.search);
  } catch (error) {
    badLink.value = error as Error;
    return { kind: 'home' };
  }
}

/** Opens what the address names, and from then on keeps the address in step with what is shown. */
export async function openAddress(): Promise<void> {
  const link = readAddress();
  const opened = `/${location.search}`;
  putOnTable(await chooseOpeningGame(link, readEntry().gameId));
  followOtherTabs();
  watch(screen, (shown) => shown.name === 'review' && noteReviewed(shown.game));
  screen.value = findLinkedScreen(link);
  if (link.kind === 'device') [linkCode.value, dialog.value] = [link.code, 'devices'];

  // The player's own game is at `/`, so that a bookmark means the site and not one deal. A deal's
  // link stays while that game does, and a bad link while it is explained, to be mended there.
  const linkedId = link.kind === 'deal' || link.kind === 'variant' ? casual.value.id : null;
  followBrowserHistory(
    computed(() => ({
      gameId: casual.value.id,
      address: badLink.value || casual.value.id === linkedId ? opened : '/',
    })),
  );
}
