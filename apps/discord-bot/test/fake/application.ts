import { checkCommand, type CommandPart } from './command.ts';
import { PUBLIC_KEY, signRequest } from './endpoint.ts';
import { Refused } from './limits.ts';
import { BOT_USER, snowflake } from './message.ts';

const ENTRY_POINT = 4;

/** The bot's application: its page in the developer portal, and its global commands. */
export class FakeApplication {
  commands: CommandPart[] = [];
  endpointUrl: string | null = null;

  /** Undefined for a route that is not the application's. */
  route(route: string, json: unknown): unknown {
    const commands = `/applications/${BOT_USER.id}/commands`;
    if (route === 'GET /applications/@me') return this.#describe();
    if (route === 'PATCH /applications/@me') {
      return this.#setEndpoint(
        (json as { interactions_endpoint_url: string }).interactions_endpoint_url,
      );
    }
    if (route === `PUT ${commands}`) this.#overwrite(json as CommandPart[]);
    else if (route !== `GET ${commands}`) return undefined;
    return this.commands;
  }

  #describe(): object {
    return {
      id: BOT_USER.id,
      name: 'Longrun',
      verify_key: PUBLIC_KEY,
      interactions_endpoint_url: this.endpointUrl,
    };
  }

  /** Discord takes an endpoint that answers a signed ping, and refuses one with a wrong signature. */
  async #setEndpoint(url: string): Promise<object> {
    const ping = signRequest('{"type":1}', Date.now());
    const signed = await fetch(url, ping);
    const altered = await fetch(url, { ...ping, body: '{"type":1} ' });
    if ((await signed.text()) !== '{"type":1}' || altered.status !== 401) {
      throw new Refused(400, 50035, 'The interactions endpoint could not be verified');
    }
    this.endpointUrl = url;
    return this.#describe();
  }

  #overwrite(commands: CommandPart[]): void {
    const [had, has] = [this.commands, commands].map((list) =>
      list.some(({ type }) => type === ENTRY_POINT),
    );
    if (had && !has) throw new Refused(400, 50240, 'You cannot remove the Entry Point command');
    commands.filter(({ type = 1 }) => type === 1).forEach(checkCommand);
    this.commands = commands.map((command) => ({ id: snowflake(), type: 1, ...command }));
  }
}
