import { TEST_SECRET } from '@longrun/api/testing';
import { startBot } from '@longrun/discord-bot/testing';
import { legalMoves, newGame, play, playAll, VARIANTS, view } from '@longrun/engine';
import { score } from '@longrun/scoring';
import { bestScore, dailyDeal, dailyOptions, DAILY_VARIANTS, solve } from '@longrun/solver';
import { figures, press } from '@longrun/web/testing/player';
import { useSite } from '@longrun/web/testing/use-site';
import { afterAll, beforeAll, expect, test } from 'vitest';

const site = useSite();
let bot;
beforeAll(async () => void (bot = await startBot({ serverUrl: site.server.url })));
afterAll(() => bot.stop());

async function post(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${site.server.url}/v1/${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  expect(response.ok, await response.clone().text()).toBe(true);
  return response.json();
}

/** The score after each move. */
async function scoresOf(moves, makeMove) {
  const scores = [];
  for (const move of moves) scores.push(await makeMove(move, scores.length));
  return scores;
}

const inPackages = (game, moves) =>
  moves.map((_, index) => score(playAll(game, moves.slice(0, index + 1))).total);

const inApi = ({ id }, token, moves) =>
  scoresOf(
    moves,
    async (move, version) =>
      (await post(`games/${id}/moves`, { version, moves: [move] }, token)).score.total,
  );

const inBot = (user, board, moves) =>
  scoresOf(moves, async (move) => (await user.press(board, move)).score);

const inBrowser = (page, moves) =>
  scoresOf(moves, async (move) => {
    await press(page, move);
    return Number((await figures(page)).Score.replace('−', '-').replace(',', ''));
  });

/** A win, after a false start that pays for undos and, where there is one, a joker. */
function winningMoves(variant) {
  for (let deal = 1; ; deal++) {
    const opening = newGame({ variant, deal });
    const { verdict, moves } = solve(opening);
    if (verdict !== 'winnable') continue;
    const second = legalMoves(play(opening, moves[0])).at(-1);
    return { opening, moves: [moves[0], second, 'undo', 'undo', ...moves] };
  }
}

test.each(VARIANTS)(
  '$name scores the same in the packages, the browser, the API and the bot',
  async ({ id: variant }) => {
    const { opening, moves } = winningMoves(variant);
    const { deal } = opening.setup;
    const user = bot.user(variant);
    const [page, game, board] = await Promise.all([
      site.visit(`/?variant=${variant}&deal=${deal}`),
      post('games', { variant, deal }),
      user.command('play', { variant, deal: String(deal) }),
    ]);
    const [browser, api, discord] = await Promise.all([
      inBrowser(page, moves),
      inApi(game, game.token, moves),
      inBot(user, board, moves),
    ]);
    const expected = inPackages(opening, moves);
    expect(view(playAll(opening, moves)).status).toBe('won');
    expect({ browser, api, discord }).toEqual({
      browser: expected,
      api: expected,
      discord: expected,
    });
  },
);

test.each(DAILY_VARIANTS)('the API and the bot score the daily of %s alike', async (variant) => {
  await site.server.setClock('2031-01-02T12:00Z');
  const user = bot.user(`daily ${variant}`);
  const { token } = await post('players', {});
  const [game, board] = await Promise.all([
    post(`daily/${variant}/games`, {}, token),
    user.beginDaily({ variant }),
  ]);
  const deal = await dailyDeal(TEST_SECRET, variant, game.daily.date);
  const opening = newGame({ variant, deal, ...dailyOptions(variant) });
  const { moves } = bestScore(opening);
  const expected = inPackages(opening, moves);
  expect(await Promise.all([inApi(game, token, moves), inBot(user, board, moves)])).toEqual([
    expected,
    expected,
  ]);
});
