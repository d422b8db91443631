import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { packagePath } from '../local/bundle.ts';
import { describeApi } from '../src/openapi.ts';
import { useApi } from './use-api.ts';

const api = await useApi();

test('/openapi.json is what the routes say today, with the server’s own address', async () => {
  const served = await (await fetch(`${api.url}/openapi.json`)).json();
  const fromRoutes = JSON.parse(JSON.stringify(describeApi()));
  expect(served).toEqual({ ...fromRoutes, servers: [{ url: api.url }] });
});

test('the Worker holds no code that makes the document', async () => {
  expect(await readFile(packagePath('dist/worker.js'), 'utf8')).not.toContain('Longrun API');
});

test('every Longrun-Discord header that the Worker reads is published', async () => {
  const worker = await readFile(packagePath('dist/worker.js'), 'utf8');
  expect(describeApi()).toMatchObject({ components: { securitySchemes: { bot: {} } } });
  expect(new Set(worker.match(/Longrun-Discord-\w+/g))).toEqual(
    new Set(Object.keys(api.contract.document.components.parameters)),
  );
});
