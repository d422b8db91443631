import { Routes, type APIMessage, type MessageFlags } from 'discord-api-types/v10';
import { hasCode } from './faults.ts';
import type { Payload } from './payload.ts';
import type { Rest } from './rest.ts';

/** Waits before each further try, while a deferral may still be on its way to Discord. */
const OVERTAKEN_WAITS_MS = [100, 400, 1500];

/** The messages of one interaction after its first response, reached by its token. */
export class Webhook {
  readonly #rest: Rest;
  readonly #application: string;
  readonly #token: string;
  #waits: number[] = [];

  constructor(rest: Rest, application: string, token: string) {
    this.#rest = rest;
    this.#application = application;
    this.#token = token;
  }

  /** Nothing tells when Discord has read an HTTP response, so the next request may overtake it. */
  allowOvertaking(): void {
    this.#waits = [...OVERTAKEN_WAITS_MS];
  }

  /** Gives the new message's id. */
  async post({ body, files }: Payload, flags: MessageFlags | undefined): Promise<string> {
    const route = Routes.webhook(this.#application, this.#token);
    return ((await this.#send('post', route, { body: { ...body, flags }, files })) as APIMessage)
      .id;
  }

  async edit(messageId: string, payload: Payload): Promise<void> {
    await this.#send('patch', this.#locate(messageId), payload);
  }

  async delete(messageId: string): Promise<void> {
    await this.#send('delete', this.#locate(messageId));
  }

  #locate(messageId: string): `/${string}` {
    return `/webhooks/${this.#application}/${this.#token}/messages/${messageId}`;
  }

  async #send(method: keyof Rest, route: `/${string}`, payload?: Payload): Promise<unknown> {
    try {
      const response = await this.#rest[method](route, { ...payload, auth: false });
      this.#waits = [];
      return response;
    } catch (error) {
      const wait = hasCode(error, 'UnknownWebhook') ? this.#waits.shift() : undefined;
      if (wait === undefined) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
      return this.#send(method, route, payload);
    }
  }
}
