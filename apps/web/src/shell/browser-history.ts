// Keeps one history entry for each layer on show: the player's own game, a screen over it, and
// dialogs over that. Back then closes the top layer, and closing a layer drops its entry.
import { computed, watch, type Ref } from 'vue';
import { parseLink, screenLink, findLinkedScreen } from '../links/link.ts';
import { beneath, dialog, playedDate, screen, type DialogName, type Screen } from './navigation.ts';
import { openSheets, setReturnedWithoutSheet } from './sheets.ts';

interface Layer {
  /** The screen's link; null for the player's own game. */
  readonly link: string | null;
  readonly dialog: DialogName | null;
  readonly sheets: number;
}

/** What a history entry holds. It outlives a reload, and belongs to one tab. */
export interface EntryState {
  readonly gameId?: string;
  /** The layers of the entries before this one, and lastly its own. */
  readonly layers?: readonly Layer[];
  /** Its top layer has been closed, so a reload before the step back must not reopen it. */
  readonly closed?: boolean;
}

const shownLink = computed(() => {
  const shown = screen.value;
  return screenLink(
    shown.name === 'daily' ? { ...shown, date: playedDate.value ?? shown.date } : shown,
  );
});

const shownLayers = computed(() => {
  let top: Layer = { link: null, dialog: null, sheets: 0 };
  const layers = [top];
  const add = (change: Partial<Layer>): number => layers.push((top = { ...top, ...change }));
  for (const link of [beneath.value && screenLink(beneath.value), shownLink.value])
    if (link) add({ link });
  if (dialog.value) add({ dialog: dialog.value });
  while (top.sheets < openSheets.length) add({ sheets: top.sheets + 1 });
  return layers;
});

export function readEntry(): EntryState {
  return (history.state as EntryState | null) ?? {};
}

function parseScreen(link: string | null): Screen {
  return findLinkedScreen(parseLink(link?.slice(1) ?? ''));
}

function restoreBeneath(layers: readonly Layer[] = []): void {
  const link = layers[1]?.link;
  beneath.value = link && link !== layers.at(-1)?.link ? parseScreen(link) : null;
}

function showEntry(): void {
  const { layers } = readEntry();
  const layer = layers?.at(-1);
  if (!layer) return;
  setReturnedWithoutSheet(layer.sheets === 0);
  if (layer.link !== shownLink.value) screen.value = parseScreen(layer.link);
  restoreBeneath(layers);
  dialog.value = layer.dialog;
  for (const close of openSheets.slice(layer.sheets).reverse()) close();
}

/** `home` is the address and id of the player's own game. */
export function followBrowserHistory(home: Ref<{ address: string; gameId: string }>): void {
  let goingBack = false;

  function writeEntry(how: 'pushState' | 'replaceState', state: EntryState): void {
    const { gameId, address } = home.value;
    history[how]({ ...state, gameId }, '', state.layers?.at(-1)?.link ?? address);
  }

  function writeEntries(): void {
    if (goingBack) return;
    const wanted = shownLayers.value;
    const written = readEntry().layers ?? wanted.slice(0, 1);
    const differing = written.findIndex(
      (layer, depth) => JSON.stringify(layer) !== JSON.stringify(wanted[depth]),
    );
    const kept = differing < 0 ? written.length : Math.min(differing + 1, wanted.length);
    if (kept < written.length) {
      writeEntry('replaceState', { layers: written, closed: true });
      goingBack = true;
      history.go(kept - written.length);
      return;
    }
    for (let depth = kept; depth <= wanted.length; depth++)
      writeEntry(depth === kept ? 'replaceState' : 'pushState', { layers: wanted.slice(0, depth) });
  }

  addEventListener('popstate', () => {
    if (goingBack) {
      goingBack = false;
      writeEntries();
    } else {
      showEntry();
    }
  });
  for (const input of ['pointerdown', 'click', 'keydown'])
    addEventListener(input, () => setReturnedWithoutSheet(false), { capture: true });

  const { layers, closed } = readEntry();
  const top = layers?.at(-1);
  restoreBeneath(layers);
  if (!closed) dialog.value ??= top?.dialog ?? null;
  setReturnedWithoutSheet(closed ?? top?.sheets === 0);
  // After a reload, an end screen's entry waits for it to open again.
  const awaitsSheet = !closed && top?.sheets === 1 && !top.dialog;
  watch([shownLayers, () => home.value.address, () => home.value.gameId], writeEntries, {
    flush: 'post',
    immediate: !awaitsSheet,
  });
}
