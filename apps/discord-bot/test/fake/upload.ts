import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Upload } from './message.ts';

export async function readUpload(
  request: IncomingMessage,
): Promise<{ json: unknown; files: Upload['files'] }> {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  const files = new Map<string, { name: string; bytes: Buffer }>();
  if (!type.startsWith('multipart/')) return { json: JSON.parse(String(bytes) || '{}'), files };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  for (const [field, file] of form) {
    const id = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (!id || typeof file === 'string') continue;
    files.set(id, { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  return { json: JSON.parse(form.get('payload_json') as string), files };
}
