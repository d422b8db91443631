// These run in the page.

/** Each visible text that is cut off, or that runs out of its box or off the screen. */
export function findClippedText(): string[] {
  const SLACK = 1;
  /** Rows that are made to slide sideways. */
  const SLIDING = '.stock-strip, .others';

  function isOutside(line: DOMRect, holder: Element): boolean {
    const style = getComputedStyle(holder);
    if (/^(inline|contents)$/.test(style.display)) return false;
    const box = holder.getBoundingClientRect();
    if (line.left < box.left - SLACK || line.right > box.right + SLACK) return true;
    // A line's box is taller than its letters. A sheet's body and the page are meant to scroll.
    const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
    const isBounded = holder.matches('button, .button, .words, .caption');
    return (isBounded || style.overflowY === 'hidden') && (top < box.top || bottom > box.bottom);
  }

  function findBreach(text: Text): Element | undefined {
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    let isPlaced = false;
    for (let holder = text.parentElement; holder; holder = holder.parentElement) {
      if (holder.matches(SLIDING)) return undefined;
      const { position, overflow } = getComputedStyle(holder);
      // What is placed by hand may leave its parents, unless they hide it then.
      const binds = !isPlaced || overflow !== 'visible' || holder === document.body;
      if (binds && lines.some((line) => isOutside(line, holder))) return holder;
      if (holder.matches('dialog')) return undefined;
      isPlaced ||= position === 'absolute';
    }
  }

  /** Without a hyphen, as a last resort of the browser's. */
  function findBrokenWord(text: Text): string | undefined {
    const range = new Range();
    return [...text.data.matchAll(/\p{Script=Latin}{2,}/gu)].find(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    })?.[0];
  }

  function isCutShort(select: HTMLSelectElement): boolean {
    const ARROW = 16;
    const { font, paddingLeft } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, { font });
    const room = select.clientWidth - 2 * parseFloat(paddingLeft) - ARROW;
    return pen.measureText(select.selectedOptions[0]?.text ?? '').width > room;
  }

  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const found: string[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement!;
    // A player's name is cut short on purpose.
    if (!text.data.trim() || parent.closest('.unseen, svg, bdi, select, textarea')) continue;
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const breach = findBreach(text);
    if (breach) found.push(`“${text.data.trim()}” leaves ${breach.localName}.${breach.className}`);
    const broken = getComputedStyle(parent).hyphens !== 'auto' && findBrokenWord(text);
    if (broken) found.push(`“${broken}” is broken in two`);
  }
  for (const select of top.querySelectorAll('select'))
    if (select.checkVisibility({ opacityProperty: true }) && isCutShort(select))
      found.push(`“${select.selectedOptions[0].text}” is cut short`);
  return found;
}

/** All that the page shows or tells a screen reader, but for what players wrote. */
export function readAllText(): string[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [document.title];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement!.closest('script, noscript, textarea, [lang]:not(html)'))
      found.push(walker.currentNode.textContent!);
  for (const name of ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder', 'label'])
    for (const element of document.querySelectorAll(`[${name}]`))
      found.push(element.getAttribute(name)!);
  return found;
}
