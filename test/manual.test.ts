import { startTestServer } from '@longrun/api/testing';
import { formatBoard, newGame, parsePosition, rulesOf, VARIANTS } from '@longrun/engine';
import { schemeOf } from '@longrun/scoring';
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { blocks, examples, PAGES, read, ROOT, table } from './manual.ts';

const run = promisify(execFile);

test.each(PAGES)('every link in %s leads to a file and a heading that exist', (page) => {
  const anchors = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, file)) || (anchor && !anchors(file).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
  for (const [, picture] of read(page).matchAll(/<img src="([^"]+)"/g)) {
    expect(existsSync(join(ROOT, dirname(page), picture)), picture).toBe(true);
  }
});

test('the rules page gives the games, points and board text that the packages do', () => {
  const page = 'docs/rules.md';
  expect(table(page, 'The games').slice(1)).toEqual(
    VARIANTS.map((each) => [
      each.name,
      each.id,
      expect.stringMatching(`^${each.slots.length} cards`),
      String(each.stock),
      each.wrap ? 'yes' : 'no',
      String(each.defaultJokers),
      each.scheme,
    ]),
  );
  const [header, ...rows] = table(page, 'Points');
  for (const { id, scheme } of VARIANTS) {
    const { card, group, win, stockCard, joker, undo, repeatedUndo } = schemeOf(id);
    expect(rows.map((row) => Number(row[header.indexOf(scheme)]))).toEqual([
      card,
      group,
      win,
      stockCard,
      joker,
      undo,
      repeatedUndo,
    ]);
  }
  expect(blocks(page, 'text')[0].trim()).toBe(
    formatBoard(newGame({ variant: 'golf', deal: 3 })).trim(),
  );
});

test('the rules page’s drawing and position are read as it says', () => {
  const page = 'docs/rules.md';
  const [layout] = blocks(page, 'drawing');
  expect(rulesOf({ variant: 'golf', rules: { layout } }).slots).toHaveLength(12);
  expect(parsePosition('tripeaks', blocks(page, 'text')[1]).stock).toHaveLength(21);
});

test('the README’s curl command starts a game', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const command = blocks('README.md', 'sh').find((block) => block.startsWith('curl'));
  const { stdout } = await run('sh', ['-c', command.replace('http://127.0.0.1:8787', server.url)], {
    env: { ...process.env, no_proxy: '*' },
  });
  expect(JSON.parse(stdout).view).toMatchObject({ variant: 'tripeaks', status: 'playing' });
});

test('a variant added as the contributing page says compiles, plays and is solved', async () => {
  const page = 'docs/contributing.md';
  const copy = mkdtempSync(join(tmpdir(), 'longrun-variant-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  mkdirSync(join(copy, 'node_modules/@longrun'), { recursive: true });
  cpSync(join(ROOT, 'tsconfig.base.json'), join(copy, 'tsconfig.base.json'));
  for (const name of ['engine', 'scoring', 'solver']) {
    const folder = join(copy, 'packages', name);
    cpSync(join(ROOT, 'packages', name), folder, {
      recursive: true,
      filter: (path) => !/(node_modules|\.turbo|\.reports)$/.test(path),
    });
    symlinkSync(folder, join(copy, 'node_modules/@longrun', name), 'junction');
  }
  const file = join(copy, 'packages/engine/src/variant.ts');
  for (const diff of blocks(page, 'diff')) {
    const before = diff.replace(/^\+.*\n/gm, '').replace(/^ /gm, '');
    writeFileSync(file, readFileSync(file, 'utf8').replace(before, diff.replace(/^[+ ]/gm, '')));
  }
  const node = (folder, ...args) => run(process.execPath, args, { cwd: join(copy, folder) });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  await node('packages/engine', tsc);
  await node('packages/solver', 'bench/thresholds.ts', '9');
  await node('packages/solver', tsc);
  const [{ code, output }] = examples(page);
  expect((await node('.', '--input-type=module', '--eval', code)).stdout).toBe(output);
});
