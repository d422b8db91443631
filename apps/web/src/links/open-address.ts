import { watchEffect } from 'vue';
import { casual, openFirstGame } from '../casual/casual-game.ts';
import { messageOf } from '../format.ts';
import { dailyLink, dealLink, parseLink, replayLink, type Link } from './link.ts';
import { badLink, screen } from '../shell/navigation.ts';

function readAddress(): Link {
  try {
    return parseLink(location.search);
  } catch (error) {
    badLink.value = messageOf(error);
    return { kind: 'home' };
  }
}

function presentLink(): string {
  const shown = screen.value;
  if (shown.name === 'daily') return dailyLink(shown.variant);
  return shown.name === 'review' ? replayLink(shown.game) : dealLink(casual.value.game.setup);
}

/** Opens what the address names, and from then on keeps the address naming what is shown. */
export function openAddress(): void {
  const link = readAddress();
  openFirstGame(link);
  if (link.kind === 'replay') screen.value = { name: 'review', game: link.game };
  if (link.kind === 'daily') screen.value = { name: 'daily', variant: link.variant };
  watchEffect(() => {
    const address = presentLink();
    // A bad link stays in the address while it is explained, so that it can be mended there.
    if (badLink.value === null && address !== location.pathname + location.search) {
      history.replaceState(history.state, '', address);
    }
  });
}
