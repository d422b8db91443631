import { build } from 'esbuild';
import { fileURLToPath, URL } from 'node:url';

/** A path inside this package. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** An entry module and all that it imports, as one script for workerd. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packagePath(entry)],
    absWorkingDir: packagePath(''),
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2024',
    conditions: ['workerd', 'worker'],
    external: ['cloudflare:workers', 'workerd:unsafe'],
  });
  return outputFiles.map(({ text }) => text).join('');
}
