import { Refused } from './limits.ts';
import { FakeMessage, type Place, type Upload } from './message.ts';

const SEND_MESSAGES = 1n << 11n;
const ROUTE = /^(POST|PATCH|DELETE) \/channels\/(\d+)\/messages(?:\/(\d+))?$/;

/** The routes by which a bot posts and edits with its own token. */
export class FakeChannels {
  readonly places = new Map<string, Place>();
  /** What the bot has posted outside any interaction. */
  readonly posted: FakeMessage[] = [];
  /** Discord tells nonces apart by their author, not by their channel. */
  readonly #byNonce = new Map<string, FakeMessage>();

  /** Undefined for any other route. */
  route(
    route: string,
    upload: Upload,
    all: readonly FakeMessage[],
  ): { body?: FakeMessage } | undefined {
    const [, method, channelId = '', messageId] = ROUTE.exec(route) ?? [];
    if (!method) return undefined;
    const place = this.places.get(channelId);
    if (!place) throw new Refused(404, 10003, 'Unknown Channel');
    if (method === 'POST') return { body: this.#post(place, upload) };
    const message = all.find(
      ({ id, deleted, ephemeral }) => id === messageId && !deleted && !ephemeral,
    );
    if (!message) throw new Refused(404, 10008, 'Unknown Message');
    if (method === 'PATCH') message.edit(upload);
    else message.deleted = true;
    return method === 'PATCH' ? { body: message } : {};
  }

  #post(place: Place, upload: Upload): FakeMessage {
    if (!(place.permissions & SEND_MESSAGES)) throw new Refused(403, 50013, 'Missing Permissions');
    const { nonce = '', enforce_nonce: once } = upload.body;
    if (nonce.length > 25) throw new Refused(400, 50035, 'Invalid Form Body: nonce');
    const earlier = once && this.#byNonce.get(nonce);
    if (earlier) return earlier;
    const message = new FakeMessage(place);
    message.edit(upload);
    this.posted.push(message);
    this.#byNonce.set(nonce, message);
    return message;
  }
}
