// Serves what was deployed to the stand-in, on workerd, with the secrets that it holds at the time.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { launchWorker, type Server } from '../../apps/api/local/runtime.ts';
import type { FakeCloudflare } from './cloudflare.ts';

export async function serveDeployed(
  cloudflare: FakeCloudflare,
  data: string,
  discordApiUrl: string,
): Promise<Server> {
  let running: { secrets: string; server: Server } | undefined;

  async function findServer(): Promise<Server> {
    const { script, secrets } = cloudflare.workers.get('longrun')!;
    if (running?.secrets !== JSON.stringify(secrets)) {
      await running?.server.close();
      const settings = { ...secrets, DISCORD_API_URL: discordApiUrl };
      const launch = { script, port: 0, data, site: undefined, settings, log: () => undefined };
      running = { secrets: JSON.stringify(secrets), server: await launchWorker(launch) };
    }
    return running.server;
  }

  const front = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const sent = forward((await findServer()).url + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(sent);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(front.address() as AddressInfo).port}`,
    async close() {
      front.close().closeAllConnections();
      await running?.server.close();
    },
  };
}
