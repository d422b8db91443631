import { randomUUID } from 'node:crypto';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

/** The names are discord.js's and our own, so none needs escaping. */
async function encodeMultipart(form: FormData, boundary: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (const [name, value] of form) {
    const isText = typeof value === 'string';
    const file = isText ? '' : `; filename="${value.name}"\r\nContent-Type: ${value.type}`;
    parts.push(
      Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; name="${name}"${file}\r\n\r\n`),
      isText ? Buffer.from(value) : Buffer.from(await value.arrayBuffer()),
      Buffer.from('\r\n'),
    );
  }
  return Buffer.concat([...parts, Buffer.from(`--${boundary}--\r\n`)]);
}

/**
 * discord.js's own request, with any form encoded beforehand. Left to itself it reads each file
 * through `Blob.stream()`, which in Node 24.16 and some later releases never frees the file, so
 * every move would leak its picture. See https://github.com/nodejs/node/issues/63574.
 */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  if (!(init.body instanceof FormData)) return DefaultRestOptions.makeRequest(url, init);
  const boundary = randomUUID();
  const headers = {
    ...(init.headers as Record<string, string>),
    'Content-Type': `multipart/form-data; boundary=${boundary}`,
  };
  const body = await encodeMultipart(init.body, boundary);
  return DefaultRestOptions.makeRequest(url, { ...init, headers, body });
};
