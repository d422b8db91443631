import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FakeDiscord } from './discord.ts';

export interface Switchboard {
  readonly apiUrl: string;
  readonly fakes: FakeDiscord[];
  close(): void;
}

/**
 * One address for many fakes, so that a Worker, whose settings are fixed, can serve many tests.
 * Each request goes to the fake that made the interaction's token, or has the channel.
 */
export async function startSwitchboard(): Promise<Switchboard> {
  const fakes: FakeDiscord[] = [];
  const http = createServer((request, response) => {
    const [id = '', token = ''] = request.url!.split(/[/?]/).slice(4);
    const fake =
      fakes.findLast(
        ({ exchanges, channels }) => exchanges.has(token) || channels.places.has(id),
      ) ?? fakes.at(-1)!;
    void fake.serve(request, response);
  });
  await once(http.listen(0, '127.0.0.1', 4096), 'listening');
  return {
    apiUrl: `http://127.0.0.1:${(http.address() as AddressInfo).port}/api`,
    fakes,
    close: () => http.close().closeAllConnections(),
  };
}
