// Chromium's headless shell calls any page installable, so this checks what a browser asks for.
import { expect, test } from 'vitest';
import { useSite } from './use-site.ts';

const site = useSite();

test('the page’s manifest has a name, opens as an app, and has icons of the sizes it states', async () => {
  const page = await site.visit('/');
  const session = await page.context().newCDPSession(page);
  const { name, start_url, display, icons } = JSON.parse(
    (await session.send('Page.getAppManifest')).data!,
  );
  expect([name, start_url, display]).toEqual([
    expect.stringMatching(/^Longrun/),
    '/',
    'standalone',
  ]);
  const sizes = await page.evaluate(
    (sources) =>
      Promise.all(
        sources.map(async (source) => {
          const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
          return `${width}x${height}`;
        }),
      ),
    icons.map(({ src }) => src),
  );
  expect(sizes).toEqual(icons.map((icon) => icon.sizes));
  expect(sizes).toEqual(expect.arrayContaining(['192x192', '512x512']));
});
