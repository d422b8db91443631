import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** The network between the gateway bot and the API, which a test can slow down or break. */
export async function startProxy() {
  let target = '';
  const line = {
    /** `down` drops requests, and `deaf` delivers them but drops their responses. */
    state: 'up' as 'up' | 'down' | 'deaf',
    /** Requests wait for this. */
    until: undefined as Promise<unknown> | undefined,
  };
  const http = createServer(async (incoming, outgoing) => {
    await line.until;
    if (line.state === 'down') return void outgoing.destroy();
    const { method, headers, url } = incoming;
    const onward = request(target + url!, { method, headers }, (response) => {
      if (line.state === 'deaf') return void (response.resume(), outgoing.destroy());
      response.pipe(outgoing.writeHead(response.statusCode!, response.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  return {
    line,
    /** Gives the address at which that server is reached through the proxy. */
    route(serverUrl: string): string {
      target = serverUrl;
      return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
    },
  };
}
