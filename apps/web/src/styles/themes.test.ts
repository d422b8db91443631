// axe cannot judge text over the table's gradient, so its colours are checked here.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const CSS = readFileSync(new URL('themes.css', import.meta.url), 'utf8');

function coloursOf(selector) {
  const block = CSS.split(`${selector} {`)[1].split('}')[0];
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): #(\w+)/g)].map(([, name, hex]) => [name, hex]),
  );
}

/** As WCAG defines it. */
function luminance(hex) {
  const [red, green, blue] = (hex.length === 3 ? hex.replace(/./g, '$&$&') : hex)
    .match(/../g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([':root', "[data-theme='light']", "[data-theme='dark']", "[data-theme='contrast']"])(
  'in %s, text has a contrast of 4.5 on every shade of the table',
  (selector) => {
    const colours = { ...coloursOf(':root'), ...coloursOf(selector) };
    for (const ink of ['table-ink', 'table-soft', 'table-alarm', 'accent']) {
      for (const ground of ['table', 'table-glow', 'table-edge', 'table-well']) {
        const pair = [ink, ground].map((name) => luminance(colours[name]) + 0.05);
        expect(Math.max(...pair) / Math.min(...pair), `${ink} on ${ground}`).toBeGreaterThan(4.5);
      }
    }
  },
);
