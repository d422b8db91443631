import type { FakeDiscord } from './discord.ts';
import { Exchange } from './exchange.ts';
import { BOT_USER, snowflake, type FakeMessage, type Place } from './message.ts';

type Options = Record<string, string | boolean>;

const MANAGE_MESSAGES = 1n << 13n;
const MANAGE_SERVER = 1n << 5n;
const OPTION_TYPES: Record<string, number> = { string: 3, boolean: 5 };

/** A person with a Discord client, which sends only what the registered command allows. */
export class FakeUser {
  id = snowflake();
  nickname: string | null = null;
  locale = 'en-GB';
  managesMessages = false;
  managesServer = false;
  readonly name: string;
  readonly #discord: FakeDiscord;

  constructor(discord: FakeDiscord, name: string) {
    this.#discord = discord;
    this.name = name;
  }

  /** Runs `/solitaire <name>` and waits for the reply. */
  command(name: string, options: Options = {}, place?: Place): Promise<FakeMessage> {
    return this.sendCommand(name, options, place).answer;
  }

  /**
   * Presses the button for a move or an action. Gives the edited message, or the private note.
   * Nobody presses in the instant that a board arrives, while the bot is still checking it.
   */
  async press(message: FakeMessage, action: string): Promise<FakeMessage> {
    await this.#discord.untilCalm();
    return this.sendPress(message, message.buttonId(action)).answer;
  }

  /** Like `press`, with an id that the message need not show. */
  async pressId(message: FakeMessage, customId: string): Promise<FakeMessage> {
    await this.#discord.untilCalm();
    return this.sendPress(message, customId).answer;
  }

  /** Presses a button that asks first, and gives the question. */
  async ask(board: FakeMessage, action = 'resign'): Promise<FakeMessage> {
    await this.#discord.untilCalm();
    const { created } = this.sendPress(board, board.buttonId(action));
    await this.#discord.until(() => created.length > 0);
    return created[0]!;
  }

  /** Presses a button that asks first, says yes, and waits for the board to change. */
  async confirm(board: FakeMessage, action = 'resign'): Promise<void> {
    const question = await this.ask(board, action);
    const before = board.buttons[0]!.id;
    await this.press(question, 'yes');
    await this.#discord.until(() => board.buttons[0]!.id !== before);
  }

  /** Presses Retry or New deal on a finished game of one's own, and gives the new board. */
  dealAgain(board: FakeMessage, action: 'retry' | 'new'): Promise<FakeMessage> {
    return this.ask(board, action);
  }

  /** Resigning is confirmed. */
  async pressAll(message: FakeMessage, actions: readonly string[]): Promise<void> {
    for (const action of actions) {
      await (action === 'resign' ? this.confirm(message) : this.press(message, action));
    }
  }

  /** Asks for the daily and begins it. */
  async beginDaily(options: Options = {}, place?: Place): Promise<FakeMessage> {
    return this.press(await this.command('daily', options, place), 'play');
  }

  sendCommand(name: string, options: Options = {}, place = this.#discord.channel): Exchange {
    const command = this.#discord.application.commands.find((known) => known.name === 'solitaire');
    const subcommand = command?.options?.find((known) => known.name === name);
    if (!subcommand || !command?.contexts?.includes(place.guildId ? 0 : 1)) {
      throw new Error(`/solitaire ${name} is not registered here.`);
    }
    const given = Object.entries(options).map(([key, value]) => {
      const option = subcommand.options?.find((known) => known.name === key);
      const allowed =
        option?.type === OPTION_TYPES[typeof value] &&
        String(value).length <= (option?.max_length ?? 6000) &&
        (option?.choices?.some((choice) => choice.value === value) ?? true);
      if (!allowed) throw new Error(`Discord would not send ${key}: ${value}.`);
      return { name: key, type: option!.type, value };
    });
    const data = {
      id: snowflake(),
      type: 1,
      name: 'solitaire',
      options: [{ type: 1, name, options: given }],
    };
    return this.#send(new Exchange(place, this.#discord.clock), { type: 2, data });
  }

  /** Any id may be sent, as from a client that still shows an earlier version of the message. */
  sendPress(message: FakeMessage, customId: string): Exchange {
    const data = { component_type: 2, custom_id: customId };
    return this.#send(new Exchange(message.place, this.#discord.clock, message), {
      type: 3,
      data,
      message,
    });
  }

  #send(exchange: Exchange, particulars: object): Exchange {
    const { guildId, channelId, permissions, claimed, locale = 'en-US' } = exchange.place;
    const user = {
      id: this.id,
      username: `user${this.id}`,
      global_name: this.name,
      discriminator: '0',
    };
    const member = {
      ...{ user, nick: this.nickname, roles: [], joined_at: '2026-01-01T00:00:00Z', flags: 0 },
      permissions: String(
        permissions |
          (this.managesMessages ? MANAGE_MESSAGES : 0n) |
          (this.managesServer ? MANAGE_SERVER : 0n),
      ),
    };
    this.#discord.interact(exchange, {
      ...{ id: exchange.id, token: exchange.token, application_id: BOT_USER.id, version: 1 },
      ...(guildId
        ? { guild_id: guildId, guild_locale: locale, member, context: 0 }
        : { user, context: 1 }),
      channel: guildId
        ? { id: channelId, type: 0, guild_id: guildId }
        : { id: channelId, type: 1, recipients: [user] },
      channel_id: channelId,
      app_permissions: String(claimed ?? permissions),
      authorizing_integration_owners: exchange.place.userInstalled
        ? { 1: this.id }
        : { 0: guildId ?? '0' },
      ...{ entitlements: [], locale: this.locale, attachment_size_limit: 10 * 2 ** 20 },
      ...particulars,
    });
    return exchange;
  }
}
