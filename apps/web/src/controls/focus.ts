/** Where focus rests in the dialog on top, or else on the screen. */
function findHome(): HTMLElement | null {
  const layer =
    [...document.querySelectorAll('dialog')].findLast(({ open }) => open) ??
    document.querySelector('main');
  return (
    layer?.querySelector<HTMLElement>('[autofocus]:enabled') ??
    layer?.querySelector<HTMLElement>('[data-focus-home]') ??
    layer
  );
}

/**
 * When whatever has the focus is removed or disabled, the browser drops focus to the body, and a
 * keyboard or screen reader loses its place. This puts it on the dialog or screen instead.
 */
export function rescueLostFocus(): void {
  let holder: Element | null = null;
  addEventListener('focusin', ({ target }) => (holder = target as Element));

  function rescue(): void {
    const { activeElement, body } = document;
    if (activeElement !== body && activeElement !== holder) return;
    if (!holder || (holder.isConnected && !holder.matches(':disabled'))) return;
    const home = findHome();
    if (home && home.tabIndex < 0) home.tabIndex = -1;
    home?.focus({ preventScroll: true });
  }

  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
