import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export function makeSecret(): string {
  return randomBytes(32).toString('hex');
}

/** A secret of the data folder, made on first use. */
export async function readOrMakeSecret(
  data: string,
  name: 'daily-secret' | 'bot-secret',
): Promise<string> {
  const file = join(data, name);
  try {
    await writeFile(file, `${makeSecret()}\n`, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret === '') throw new Error(`${file} is empty: delete it to have a new secret made.`);
  return secret;
}
