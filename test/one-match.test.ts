import { startBot } from '@longrun/discord-bot/testing';
import { playAll, view } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { solve } from '@longrun/solver';
import { dealt, peekAtDeal, sitDown } from '@longrun/web/testing/friends';
import { click, rows, target } from '@longrun/web/testing/player';
import { SIZES } from '@longrun/web/testing/site';
import { useSite } from '@longrun/web/testing/use-site';
import { expect, onTestFinished, test } from 'vitest';

const site = useSite();

test('a phone, a desktop and a Discord channel run one race, and agree on its places', async () => {
  const bot = await startBot({ serverUrl: site.server.url });
  onTestFinished(() => bot.stop());
  const ann = bot.user('Ann');
  const standings = await ann.command('race');
  const id = new URL(standings.links[0]).searchParams.get('match');
  const phone = await sitDown(site, id, 'Bo', SIZES.small);
  const desktop = await sitDown(site, id, 'Cy');
  await ann.press(standings, 'start');
  await Promise.all([phone, desktop].map(dealt));
  await expect.poll(() => standings.labels).toContain('Show my board');
  const board = await ann.ask(standings, 'board');

  const game = await peekAtDeal(site, id);
  const line = solve(game).moves;
  const cards = line.flatMap((move, index) => (move === 'draw' ? [] : index));
  const [short, long] = [line.slice(0, cards[0] + 1), line.slice(0, cards[3] + 1)];
  await ann.pressAll(board, long);
  const played = playAll(game, long);
  const progress = `${view(played).cardsLeft} left · ${score(played).total}`;
  await phone.locator('.strip').getByText(progress).waitFor();
  for (const [drawn, move] of short.entries()) {
    await target(phone, 'draw')
      .getByText(`${23 - drawn}`)
      .waitFor();
    await click(phone, move);
  }
  await expect.poll(() => standings.text).toContain('Bo · 27 left · 10');

  await ann.press(await ann.ask(board), 'yes');
  for (const page of [phone, desktop]) await click(page, 'resign');
  await expect.poll(() => standings.text).toMatch(/🥇 Ann.*\n🥈 Bo.*\n🥉 Cy/);
  for (const page of [phone, desktop]) {
    await page.getByRole('heading', { name: /won$/ }).waitFor();
    const [first, second, third] = await rows(page.locator('.seats'));
    expect([first, second, third]).toEqual([
      expect.stringMatching(`^1 (?!Ann).* ${score(played).total}$`),
      expect.stringMatching(/^2 Bo .* 10$/),
      expect.stringMatching(/^3 Cy .* 0$/),
    ]);
  }
});
