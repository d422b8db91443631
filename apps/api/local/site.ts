import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from './bundle.ts';

const VIEWER_FILES = [
  'swagger-ui-bundle.js',
  'swagger-ui.css',
  'swagger-ui-bundle.js.LICENSE.txt',
  'LICENSE',
  'NOTICE',
];

/** The folder of the built web app, if there is one. */
export function findWebApp(): string | undefined {
  const chosen = process.env.LONGRUN_SITE;
  const folder = chosen || packagePath('../web/dist');
  if (existsSync(folder)) return folder;
  if (chosen) throw new Error(`LONGRUN_SITE is “${chosen}”, which does not exist.`);
  console.warn('The web app is not built, so there is only the API.');
  return undefined;
}

/** A Worker has one folder of static files: the web app, with /docs and the headers laid over it. */
export async function assembleSite(webApp: string | undefined, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  if (webApp !== undefined) await cp(webApp, folder, { recursive: true });
  await cp(packagePath('public'), folder, { recursive: true });
  await cp(packagePath('dist/openapi.json'), join(folder, 'docs/openapi.json'));
  for (const file of VIEWER_FILES) {
    await cp(packagePath(`node_modules/swagger-ui-dist/${file}`), join(folder, 'docs', file));
  }
}
