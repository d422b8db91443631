import { describe, expect, test } from 'vitest';
import { sha256 } from '../src/token.ts';
import { refusal, type Answer, type Sent } from './client.ts';
import { asDiscord, breakStorage, casualGame, download, link } from './player-calls.ts';
import { makeCode, ME, upload } from './player-calls.ts';
import { ownApi, PATIENCE, useApi } from './use-api.ts';

const api = await useApi({ now: '2031-01-01T12:00Z' });
const GOLF = { variant: 'golf', deal: 1 };
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';

const newPlayer = async (name?: string) => ({ token: await api.newPlayer(name) });
const profile = async (who: Sent) => (await api.send('GET', ME, who)).body;
const devices = async (who: Sent) => (await api.send('GET', `${ME}/devices`, who)).body.devices;
const makeKey = async (who: Sent) => (await api.send('POST', `${ME}/recovery-key`, who)).body.key;
const board = async (query = '', who: Sent = {}) =>
  (await api.send('GET', `/v1/daily/golf/leaderboard${query}`, who)).body;

async function playDaily(who: Sent, ...moves: string[]): Promise<string> {
  const { id } = (await api.send('POST', '/v1/daily/golf/games', who)).body;
  const moved = await api.send('POST', `/v1/games/${id}/moves`, {
    ...who,
    json: { version: 0, moves },
  });
  expect(moved.status).toBe(200);
  return id;
}

describe('a link code', () => {
  test('gives another device the same player, and the two stay in step', async () => {
    const ada = await newPlayer('Ada');
    const seat = await api.start(GOLF, ada.token);
    const code = await makeCode(api, ada);
    expect((await api.get(`/v1/links/${code}`)).body).toEqual({ name: 'Ada' });
    expect((await profile(ada)).backup).toBe(false);
    const { status, body: phone } = await api.post(`/v1/links/${code}`);
    expect([status, Object.keys(phone)]).toEqual([201, ['token']]);
    await api.play({ ...seat, ...phone }, ['draw', 'resign']);
    expect(await profile(ada)).toMatchObject({ backup: true, statistics: { played: 1 } });
    expect(await profile(phone)).toEqual(await profile(ada));
  });

  test('is good for one use, even among racing ones, and for ten minutes', async () => {
    await api.setClock('2031-01-02T12:00Z');
    const ada = await newPlayer();
    const { code, expiresAt } = (await api.send('POST', `${ME}/links`, ada)).body;
    expect(expiresAt).toMatch(/^2031-01-02T12:10/);
    const answers = await Promise.all([1, 2, 3, 4].map(() => api.post(`/v1/links/${code}`)));
    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 404, 404, 404]);
    expect(await devices(ada)).toHaveLength(2);
    const late = (await api.send('POST', `${ME}/links`, ada)).body;
    await api.setClock(late.expiresAt);
    expect(refusal(await api.post(`/v1/links/${late.code}`))).toBe('404 unknown-code');
  });

  test('is read as people type it', async () => {
    const key: string = await makeKey(await newPlayer('Ada'));
    const wide = key.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const lookalike = key.replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('V', 'U');
    for (const typed of [key.toLowerCase(), ` ${key.replaceAll('-', ' – ')}.\n`, wide, lookalike]) {
      expect((await api.get(`/v1/links/${encodeURIComponent(typed)}`)).body.name).toBe('Ada');
    }
    const short = await api.post('/v1/links/ABCD-EFG');
    expect(refusal(short)).toBe('400 bad-code');
    expect(short.body.detail).toContain('This has 7');
  });

  test('is not stored, nor is a key or a token, and its hash is not a fast one', async () => {
    const ada = await newPlayer();
    const typed: string[] = [await makeCode(api, ada), await makeKey(ada)];
    const tables = ['link_keys', 'device_secrets', 'players'];
    const stored = JSON.stringify(
      await Promise.all(tables.map((t) => api.sql(`SELECT * FROM ${t}`))),
    );
    for (const form of typed.flatMap((each) => [each, each.replaceAll('-', '')])) {
      expect(stored + api.log.join()).not.toContain(form);
      expect(stored).not.toContain(await sha256(form));
    }
    expect(stored).not.toContain(ada.token);
  });

  test('may be guessed at only so often from an address, or by a Discord user', async () => {
    const limited = await ownApi({ rateLimits: true });
    const guess = (who: Sent) => limited.send('POST', '/v1/links/AAAA-AAAA', who);
    const spend = (who: Sent) => Promise.all(Array.from({ length: 40 }, () => guess(who)));
    await spend({});
    expect(refusal(await guess({ token: await limited.newPlayer() }))).toBe('429 rate-limited');
    expect(refusal(await limited.get('/v1/links/AAAA-AAAA'))).toBe('429 rate-limited');
    expect(refusal(await limited.post('/v1/recoveries', { key: 'A'.repeat(20) }))).toBe(
      '429 rate-limited',
    );
    await spend(asDiscord('1', 'One'));
    expect(refusal(await guess(asDiscord('1', 'One')))).toBe('429 rate-limited');
    expect(refusal(await guess(asDiscord('2', 'Two')))).toBe('404 unknown-code');
  });
});

test('a recovery key works again and again, until a new one is made', async () => {
  const ada = await newPlayer('Ada');
  const key = await makeKey(ada);
  const recover = () => api.post('/v1/recoveries', { key });
  await recover();
  expect((await profile((await recover()).body)).name).toBe('Ada');
  await makeKey(ada);
  expect(refusal(await recover())).toBe('404 unknown-code');
});

describe('a merge', () => {
  test('counts nothing twice, and leaves games in hand playable from every device', async () => {
    const [ada, bob] = [await newPlayer('Ada'), await newPlayer('Bob')];
    const exported = casualGame('exported', { ...GOLF, deal: 2 }, ['resign'], 1000);
    await api.play(await api.start(GOLF, bob.token), ['draw', '7S', 'resign']);
    await api.play(await api.start(GOLF, ada.token), ['resign']);
    await api.play(await api.start({ ...GOLF, deal: 3 }, ada.token), ['resign']);
    const inHand = await api.start({ ...GOLF, deal: 3 }, bob.token);
    for (const { token } of [ada, bob]) await upload(api, token, exported);
    const { cursor } = await download(api, ada.token);
    await profile(ada);

    const again = (await link(api, ada, bob)).body;
    for (const who of [ada, bob, again]) {
      expect((await api.move(Object.assign(inHand, who), 'draw')).status).toBe(200);
    }
    await api.move(inHand, 'resign');
    await upload(api, bob.token, exported);
    expect(await profile(bob)).toMatchObject({
      name: 'Ada',
      statistics: { played: 3, variants: [{ best: { score: 20 } }] },
    });
    const { games } = await download(api, ada.token, cursor);
    expect(games.map(({ fresh }) => fresh).toSorted()).toEqual([false, false, true, true, true]);
    expect(await devices(ada)).toHaveLength(2);
  });

  test('joins two streaks, and of one daily keeps the earlier, not the better', async () => {
    const [ada, bob] = [await newPlayer('Ada'), await newPlayer('Bob')];
    for (const [day, who] of [
      ['01', ada],
      ['02', bob],
    ] as const) {
      await api.setClock(`2031-02-${day}T12:00Z`);
      await playDaily(who, 'resign');
    }
    await api.setClock('2031-02-03T12:00Z');
    const first = await playDaily(bob, 'joker', 'resign');
    await playDaily(ada, 'resign');
    await link(api, ada, bob);
    expect(await board()).toMatchObject({ total: 1, entries: [{ name: 'Ada', score: -1000 }] });
    expect((await api.startDaily('golf', ada.token)).id).toBe(first);
    expect(await profile(ada)).toMatchObject({ statistics: { played: 3 }, streak: { current: 3 } });
    const today = (await download(api, ada.token)).games.slice(2);
    expect(today.map(({ record }) => record)).toEqual([null, null]);
  });

  test.each([
    ['a finished daily stands against one in hand', '2031-02-10', 'resign'],
    ['of two dailies in hand, the first started stands', '2031-02-11', 'draw'],
  ])('%s, and the other can be finished unranked', async (_, date, move) => {
    await api.setClock(`${date}T12:00Z`);
    const [ada, bob] = [await newPlayer(), await newPlayer()];
    const first = await playDaily(bob, move);
    await api.setClock(`${date}T13:00Z`);
    const second = await api.startDaily('golf', ada.token);
    await link(api, ada, bob);
    await api.play(second, ['joker', 'resign']);
    const standing = await api.startDaily('golf', ada.token);
    expect(standing.id).toBe(first);
    if (move === 'draw') await api.play(standing, ['resign']);
    expect(await board()).toMatchObject({ total: 1, entries: [{ score: 0 }] });
    expect((await profile(bob)).statistics.played).toBe(1);
  });

  test.each([
    ['the first begun stands, though it was finished later', '2031-02-14', true, -1000],
    ['one played to its end stands against one left to close', '2031-02-18', false, 0],
  ])('of two finished dailies, %s', async (_, date, played, score) => {
    await api.setClock(`${date}T12:00Z`);
    const [ada, bob] = [await newPlayer(), await newPlayer()];
    const first = await api.startDaily('golf', bob.token);
    await api.play(first, ['joker']);
    await api.setClock(`${date}T13:00Z`);
    await playDaily(ada, 'resign');
    if (played) await api.play(first, ['resign']);
    await api.setClock(Date.parse(date) + 26 * 3_600_000);
    await expect.poll(async () => (await board(`?date=${date}`)).total, PATIENCE).toBe(2);
    await link(api, ada, bob);
    expect(await board(`?date=${date}`)).toMatchObject({ total: 1, entries: [{ score }] });
    expect(await profile(bob)).toMatchObject({ statistics: { played: 1 }, streak: { current: 1 } });
  });

  test('that is cut off changes nothing, and one that is repeated does no harm', async () => {
    const [ada, bob] = [await newPlayer('Ada'), await newPlayer('Bob')];
    await api.play(await api.start(GOLF, bob.token), ['resign']);
    const [key, before] = [await makeKey(ada), await profile(bob)];
    const code = await makeCode(api, ada);
    const mend = await breakStorage(api, 'DELETE ON players');
    const cutOff = await api.send('POST', `/v1/links/${code}`, bob);
    await mend();
    expect(refusal(cutOff)).toBe('503 unavailable');
    expect(await profile(bob)).toEqual(before);
    expect((await api.send('POST', `/v1/links/${code}`, bob)).status).toBe(201);
    expect((await api.post('/v1/recoveries', { key }, bob.token)).status).toBe(201);
    expect(await profile(bob)).toMatchObject({ name: 'Ada', statistics: { played: 1 } });
  });

  test('of two players into each other at once leaves one player', async () => {
    const [ada, bob] = [await newPlayer('Ada'), await newPlayer('Bob')];
    const codes = [await makeCode(api, ada), await makeCode(api, bob)];
    await Promise.all([bob, ada].map((who, n) => api.send('POST', `/v1/links/${codes[n]}`, who)));
    expect(await devices(ada)).toHaveLength(2);
    expect(await profile(ada)).toEqual(await profile(bob));
  });

  test('is followed by an erasure that reaches every device and every former player', async () => {
    const [ada, bob, cat] = [await newPlayer(), await newPlayer(), await newPlayer()];
    const seat = await api.start(GOLF, cat.token);
    await upload(api, cat.token, casualGame('a', { ...GOLF, deal: 2 }, ['resign'], 1000));
    await link(api, bob, cat);
    await link(api, ada, bob);
    await link(api, ada, asDiscord('50', 'Gone', '5'));
    const key = await makeKey(ada);
    const { id } = (
      await api.sql(`SELECT player_id AS id FROM discord_users WHERE user_id = '50'`)
    )[0]!;
    await api.play(seat, ['draw']);

    await api.send('DELETE', ME, bob);
    for (const { token } of [ada, bob, cat]) {
      expect((await api.post('/v1/games', GOLF, token)).body).toMatchObject({
        code: 'unknown-token',
        reason: 'erased',
      });
    }
    expect(refusal(await api.post('/v1/recoveries', { key }))).toBe('404 unknown-code');
    await expect.poll(() => api.storage('GAMES', seat.id), PATIENCE).toEqual({});
    const columns = await api.sql<{ name: string }>(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%player_id%'`,
    );
    for (const { name } of columns) {
      expect(await api.sql(`SELECT * FROM ${name} WHERE player_id = ?`, id)).toEqual([]);
    }
    expect(await api.sql(`SELECT * FROM members WHERE user_id = '50'`)).toEqual([]);
  });
});

describe('a device', () => {
  test('is listed with a plain label and its last use', async () => {
    await api.setClock('2031-03-01T12:00Z');
    const ada = await newPlayer();
    const phone = (await link(api, ada, { headers: { 'User-Agent': IPHONE } })).body;
    await link(api, ada, { headers: { 'User-Agent': '<b>/1 (x)' } });
    await api.setClock('2031-03-05T12:00Z');
    expect(await devices(phone)).toMatchObject([
      { label: null, current: false, usedAt: expect.stringMatching(/^2031-03-01/) },
      { label: 'Safari · iPhone', current: true, usedAt: expect.stringMatching(/^2031-03-05/) },
      { label: null },
    ]);
  });

  test('that is removed loses its games and its codes at once, and is told why', async () => {
    const ada = await newPlayer();
    const phone = (await link(api, ada)).body;
    const seat = await api.start(GOLF, phone.token);
    const code = await makeCode(api, phone);
    const path = `${ME}/devices/${(await devices(ada))[1].id}`;
    expect(refusal(await api.send('DELETE', path, await newPlayer()))).toBe('404 unknown-device');
    expect((await api.send('DELETE', path, ada)).status).toBe(204);
    expect((await api.move(seat, 'draw')).body.reason).toBe('removed');
    expect(await profile(phone)).toMatchObject({ code: 'unknown-token', reason: 'removed' });
    expect(await profile({ token: 'player_0' })).not.toHaveProperty('reason');
    expect(refusal(await api.post(`/v1/links/${code}`))).toBe('404 unknown-code');
    expect((await api.move({ ...seat, ...ada }, 'draw')).status).toBe(200);
  });

  test('cannot be removed while it is the only way to the player', async () => {
    const ada = await newPlayer();
    const path = `${ME}/devices/${(await devices(ada))[0].id}`;
    expect(refusal(await api.send('DELETE', path, ada))).toBe('409 last-credential');
    await makeKey(ada);
    expect((await api.send('DELETE', path, ada)).status).toBe(204);
  });

  test('costs its moves no query', async () => {
    await api.setClock('2031-03-10T12:00Z');
    // Not the device that started the game, whose token the game knows by itself.
    const ada = await newPlayer();
    const seat = { ...(await api.start(GOLF, ada.token)), ...(await link(api, ada)).body };
    await api.play(seat, ['draw']);
    await api.sql('ALTER TABLE device_secrets RENAME TO out_of_reach');
    await api.setClock('2031-03-10T12:00Z');
    const moved = await api.move(seat, 'draw');
    await api.sql('ALTER TABLE out_of_reach RENAME TO device_secrets');
    expect(moved.status).toBe(200);
  });
});

describe('the browser’s cookie', () => {
  const own = { Origin: api.url };
  const remember = (who: Sent, headers = {}) =>
    api.send('POST', '/v1/browser', { ...who, headers: { ...own, ...headers } });
  const restore = (Cookie: string, headers: object = own) =>
    api.send('POST', '/v1/browser/token', { headers: { Cookie, ...headers } });
  const readCookie = ({ headers }: Answer) => headers.getSetCookie()[0]!.split(';')[0]!;

  test('gets the same device a token again, until the device is removed', async () => {
    const ada = await newPlayer('Ada');
    const phone = (await link(api, ada)).body;
    const answer = await remember(phone);
    expect(answer.headers.getSetCookie()).toEqual([
      expect.stringMatching(
        /^longrun_device=\w+; Max-Age=34560000; Path=\/v1\/browser; HttpOnly; SameSite=Strict$/,
      ),
      'longrun_known=1; Max-Age=34560000; Path=/; SameSite=Strict',
    ]);
    const cookie = readCookie(answer);
    expect(readCookie(await remember(phone, { Cookie: cookie }))).toBe(cookie);
    const restored = (await restore(cookie)).body;
    expect(await devices(restored)).toEqual(await devices(phone));

    await api.send('DELETE', `${ME}/devices/${(await devices(ada))[1].id}`, ada);
    const refused = await restore(cookie);
    expect(refused.body.reason).toBe('removed');
    expect(refused.headers.getSetCookie()[1]).toContain('Max-Age=0');
    expect((await restore('longrun_device=cookie_0')).status).toBe(204);
  });

  test('is Secure for a page on HTTPS', async () => {
    const page = { Origin: 'https://longrun.example', 'Sec-Fetch-Site': 'same-origin' };
    expect((await remember(await newPlayer(), page)).headers.getSetCookie()[0]).toContain('Secure');
  });

  test('serves no other site, and no other route', async () => {
    const ada = await newPlayer();
    const Cookie = readCookie(await remember(ada));
    for (const Origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
      const forged = await restore(Cookie, { Origin });
      expect(refusal(forged)).toBe('403 cross-site');
      expect(forged.headers.has('Access-Control-Allow-Credentials')).toBe(false);
      expect(refusal(await remember(ada, { Origin }))).toBe('403 cross-site');
    }
    expect(refusal(await restore(Cookie, {}))).toBe('403 cross-site');
    expect(refusal(await api.send('DELETE', ME, { headers: { ...own, Cookie } }))).toBe(
      '401 token-needed',
    );
    expect(refusal(await api.get(ME, Cookie.split('=')[1]))).toBe('401 unknown-token');
    expect((await restore(`longrun_device=${ada.token}`)).status).toBe(204);
  });
});

describe('a Discord user', () => {
  test.each([
    ['types the page’s code', '61', '2031-04-01'],
    ['gives the page a code', '62', '2031-04-03'],
  ])('who %s has one daily and one name with it', async (way, userId, date) => {
    await api.setClock(`${date}T12:00Z`);
    const [page, user] = [await newPlayer('Ada'), asDiscord(userId, 'ada_99')];
    const id = await playDaily(user, 'resign');
    const answer = await (way.startsWith('types') ? link(api, page, user) : link(api, user, page));
    expect('token' in answer.body).toBe(way.startsWith('gives'));
    expect((await api.startDaily('golf', page.token)).id).toBe(id);
    expect(await profile(user)).toMatchObject({
      name: 'Ada',
      streak: { current: 1 },
      discord: { name: 'ada_99', showName: false },
    });
    expect(await devices(user)).toHaveLength(1);
  });

  test('cannot join a player who has another, until that one is unlinked', async () => {
    const [page, first, second] = [
      await newPlayer('Ada'),
      asDiscord('63', 'A'),
      asDiscord('64', 'B'),
    ];
    expect(refusal(await api.send('DELETE', `${ME}/discord`, first))).toBe('409 last-credential');
    expect(refusal(await api.send('DELETE', `${ME}/discord`, page))).toBe('404 no-discord');
    await link(api, page, first);
    const path = `/v1/links/${await makeCode(api, page)}`;
    expect(refusal(await api.send('POST', path, second))).toBe('409 discord-linked');
    await api.send('DELETE', `${ME}/discord`, page);
    expect((await api.send('POST', path, second)).body.name).toBe('Ada');
    expect((await profile(first)).name).not.toBe('Ada');
  });

  test('is named on their server’s part of the leaderboard, and elsewhere only by choice', async () => {
    await api.setClock('2031-04-10T12:00Z');
    const [ann, ben] = [asDiscord('71', 'Ännchen 🃏', '7'), asDiscord('72', 'Ben', '7')];
    await playDaily(asDiscord('73', 'Elsewhere', '8'), 'resign');
    await playDaily(ann, 'joker', 'resign');
    const page = await newPlayer('Page');
    await playDaily(page, 'joker', 'resign');
    await link(api, page, ben);
    expect(await board('?server=true', ben)).toMatchObject({
      total: 2,
      entries: [
        { rank: 1, place: 1, name: 'Ännchen 🃏' },
        { rank: 2, place: 1, name: 'Ben' },
      ],
      you: { rank: 2, place: 1, name: 'Ben' },
    });
    expect(JSON.stringify(await board())).not.toMatch(/Ännchen|Ben|Elsewhere/);
    await api.send('PATCH', `${ME}/discord`, { ...ben, json: { showName: true } });
    expect((await board()).entries[2]).toMatchObject({ rank: 3, place: 2, name: 'Ben' });
    await api.send('PATCH', ME, { ...page, json: { name: 'Typed' } });
    expect((await board()).entries[2].name).toBe('Typed');
  });

  test('who is erased is not brought back by the bot’s checking of a board', async () => {
    const [host, gone] = [asDiscord('75', 'Host', '7'), asDiscord('76', 'Gone', '7')];
    const json = { kind: 'table', variant: 'golf', deal: 1 };
    const { id } = (await api.send('POST', '/v1/matches', { ...host, json })).body;
    const join = () => api.send('POST', `/v1/matches/${id}/join`, gone);
    await join();
    await api.send('DELETE', ME, gone);
    expect((await api.send('GET', `/v1/matches/${id}`, gone)).body).toMatchObject({
      you: null,
      seats: [{ discord: { name: 'Host' } }],
    });
    expect(await api.sql(`SELECT * FROM discord_users WHERE user_id = '76'`)).toEqual([]);
    expect((await join()).body.seats).toHaveLength(2);
  });

  test('is spoken for by the bot’s secret alone', async () => {
    const { token } = await newPlayer('Ada');
    const { headers } = asDiscord('80', 'Victim', '7');
    const claim = (Authorization: string) => ({ headers: { ...headers, Authorization } });
    expect((await profile(claim(`Bot ${token}`))).code).toBe('unknown-bot');
    expect(await profile(claim(`Bearer ${token}`))).toMatchObject({ name: 'Ada', discord: null });
    expect((await board('?server=true', claim(`Bearer ${token}`))).code).toBe('bot-only');
    expect((await profile(asDiscord('me', 'Ada'))).field).toBe('Longrun-Discord-User');
    const broken = { headers: { ...headers, 'Longrun-Discord-Name': '%E0' } };
    expect((await profile(broken)).field).toBe('Longrun-Discord-Name');
  });
});
