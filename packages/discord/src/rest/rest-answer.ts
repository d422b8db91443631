import { InteractionResponseType, MessageFlags, Routes } from 'discord-api-types/v10';
import type { APIInteractionResponse } from 'discord-api-types/v10';
import type { Answer } from '../answer.ts';
import type { Interaction } from '../handler/interaction.ts';
import { findLocales, writeIn, type Draft } from '../language.ts';
import type { Message } from '../message/message.ts';
import { deliver } from './deliver.ts';
import { hasCode } from './faults.ts';
import type { Payload } from './payload.ts';
import type { Rest } from './rest.ts';
import { Webhook } from './webhook.ts';

/** Of Discord's 3 s, this leaves two for the network and a busy event loop. */
const DEFER_AFTER_MS = 1000;
const ORIGINAL = '@original';

const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;
const { DeferredChannelMessageWithSource, DeferredMessageUpdate } = InteractionResponseType;

/** Sends the response to the HTTP request that brought an interaction. */
type HttpResponder = (response: APIInteractionResponse) => void;

export interface Delivery {
  readonly rest: Rest;
  /** The origin of the web app. */
  readonly site: string;
  /** Given where the interaction came by HTTP rather than over the gateway. */
  readonly respondOverHttp?: HttpResponder;
  readonly deferAfterMs?: number | undefined;
}

function flagPrivacy(privately: boolean): MessageFlags | undefined {
  return privately ? MessageFlags.Ephemeral : undefined;
}

/**
 * The bot's side of one interaction. It makes exactly one first response, and makes it in time:
 * with nothing to say after a second, it defers, and what follows is sent as an edit. Over HTTP it
 * always defers, since Discord does not say whether it took a message sent as the HTTP response.
 */
export class RestAnswer implements Answer {
  readonly #interaction: Interaction;
  readonly #rest: Rest;
  readonly #site: string;
  readonly #respondOverHttp: HttpResponder | undefined;
  readonly #webhook: Webhook;
  readonly #timer: ReturnType<typeof setTimeout>;
  readonly #pressed: boolean;
  /** Set once the first response is on its way. */
  #first: Promise<void> | undefined;
  /** The message that `show` edits, and whether only the asker sees it. */
  #shown = ORIGINAL;
  #private: boolean;
  /** Whether a command still lacks its reply, or has only a deferral's placeholder. */
  #unanswered: boolean;

  constructor(
    interaction: Interaction,
    { rest, site, respondOverHttp, deferAfterMs = DEFER_AFTER_MS }: Delivery,
  ) {
    this.#interaction = interaction;
    this.#rest = rest;
    this.#site = site;
    this.#respondOverHttp = respondOverHttp;
    this.#webhook = new Webhook(rest, interaction.application_id, interaction.token);
    this.#pressed = interaction.message !== undefined;
    this.#unanswered = !this.#pressed;
    this.#private = ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    this.#timer = setTimeout(() => this.#defer(), deferAfterMs);
  }

  keepPrivate(): void {
    if (!this.#first) this.#private = true;
  }

  async show(message: Draft<Message>): Promise<void> {
    try {
      await this.#send(
        message,
        this.#pressed ? UpdateMessage : ChannelMessageWithSource,
        this.#private,
        (payload) => this.#webhook.edit(this.#shown, payload),
      );
    } catch (error) {
      if (!hasCode(error, 'UnknownMessage')) throw error;
      await this.#send(message, ChannelMessageWithSource, this.#private, async (payload) => {
        this.#shown = await this.#webhook.post(payload, flagPrivacy(this.#private));
      });
    }
  }

  async post(message: Draft<Message>, privately: boolean): Promise<void> {
    if (!this.#unanswered) {
      return this.#send(message, ChannelMessageWithSource, privately, (payload) =>
        this.#webhook.post(payload, flagPrivacy(privately)),
      );
    }
    if (!this.#first || privately === this.#private) {
      this.#private = privately;
      return this.show(message);
    }
    // A deferral's privacy cannot be changed, so it is deleted and a new message is posted.
    await this.#send(message, ChannelMessageWithSource, privately, async (payload) => {
      await this.#webhook.delete(ORIGINAL).catch((error: unknown) => {
        if (!hasCode(error, 'UnknownMessage')) throw error;
      });
      this.#shown = await this.#webhook.post(payload, flagPrivacy(privately));
    });
    this.#private = privately;
  }

  note(text: Draft): Promise<void> {
    return this.post(() => ({ body: text() }), true);
  }

  revise(token: string, message: Draft<Message>, isPrivate: boolean): Promise<void> {
    const earlier = new Webhook(this.#rest, this.#interaction.application_id, token);
    return this.#deliver(message, isPrivate, (payload) => earlier.edit(ORIGINAL, payload));
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  #defer(): void {
    if (this.#first) return;
    const deferral: APIInteractionResponse = this.#pressed
      ? { type: DeferredMessageUpdate }
      : { type: DeferredChannelMessageWithSource, data: { flags: flagPrivacy(this.#private) } };
    if (this.#respondOverHttp) {
      this.#respondOverHttp(deferral);
      this.#webhook.allowOvertaking();
      this.#first = Promise.resolve();
    } else {
      // A failed deferral is tried again as a full response, which reports its own failure.
      this.#first = this.#callBack(deferral).catch(() => undefined);
    }
  }

  async #callBack(body: object, files: Payload['files'] = []): Promise<void> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    try {
      await this.#rest.post(route, { body, files, auth: false });
    } catch (error) {
      // The request is repeated after a 5xx or a reset, though Discord may have taken it.
      if (hasCode(error, 'InteractionHasAlreadyBeenAcknowledged')) return;
      this.#first = undefined;
      throw error;
    }
  }

  /** As the first response if none has been made, and otherwise by `later`. */
  async #send(
    message: Draft<Message>,
    type: InteractionResponseType,
    privately: boolean,
    later: (payload: Payload) => Promise<unknown>,
  ): Promise<void> {
    if (this.#respondOverHttp) this.#defer();
    await this.#deliver(message, privately, async (payload) => {
      if (this.#first) await this.#first;
      if (this.#first) return later(payload);
      const flags = type === UpdateMessage ? undefined : flagPrivacy(privately);
      this.#first = this.#callBack({ type, data: { ...payload.body, flags } }, payload.files);
      return this.#first;
    });
    this.#unanswered = false;
  }

  async #deliver(
    message: Draft<Message>,
    privately: boolean,
    send: (payload: Payload) => Promise<unknown>,
  ): Promise<void> {
    const { guild_id: serverId, app_permissions: permissions } = this.#interaction;
    const place = {
      site: this.#site,
      permissions: serverId === undefined ? undefined : permissions,
    };
    const { personal, shared } = findLocales(this.#interaction);
    await deliver(writeIn(privately ? personal : shared, message), place, send);
  }
}
