import { Refused } from './limits.ts';
import { FakeMessage, snowflake, type Place, type Upload } from './message.ts';

const FIRST_RESPONSE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** One interaction, and what the bot has done about it. */
export class Exchange {
  readonly id = snowflake();
  readonly token = `token-${this.id}`;
  readonly place: Place;
  /** The message that the button is on. */
  readonly pressed: FakeMessage | undefined;
  /** In real time, for benchmarks. Deadlines go by the fake's own clock. */
  readonly sentAt = performance.now();
  /** From the interaction to its first response, which may be a deferral. */
  respondedAfterMs: number | undefined;
  deferred = false;
  /** How many times the bot has written a message through it. */
  edits = 0;
  /** Over HTTP: settles once the response has been read. The bot's requests wait for it. */
  httpResponse: Promise<void> | undefined;
  /** Over HTTP: the response is read only after this, and the bot's requests do not wait. */
  overtakenUntil: Promise<unknown> | undefined;
  /** The new messages that answer it. */
  readonly created: FakeMessage[] = [];
  /** A turn's ping only borrows the token, and may come before the answer. */
  readonly pings: FakeMessage[] = [];
  /** The first answer that the bot sent or edited, or the refusal that ended its attempts. */
  readonly answer: Promise<FakeMessage>;
  readonly #settle = Promise.withResolvers<FakeMessage>();
  readonly #readAge: () => number;
  #original: FakeMessage | undefined;
  #loading = false;

  constructor(place: Place, clock: { elapsedMs: number }, pressed?: FakeMessage) {
    const sent = clock.elapsedMs;
    this.#readAge = () => clock.elapsedMs - sent;
    this.place = place;
    this.pressed = pressed;
    this.answer = this.#settle.promise;
    this.answer.catch(() => undefined);
  }

  fail(error: Error): void {
    this.#settle.reject(error);
  }

  /** `POST /interactions/:id/:token/callback` */
  respond(type: number, upload: Upload): void {
    if (this.respondedAfterMs !== undefined) {
      throw new Refused(400, 40060, 'Interaction has already been acknowledged.');
    }
    if (this.#readAge() > FIRST_RESPONSE_MS) {
      const late = new Refused(404, 10062, 'Unknown interaction');
      this.fail(late);
      throw late;
    }
    if (![4, 5, ...(this.pressed ? [6, 7] : [])].includes(type)) {
      throw new Refused(400, 50035, `Invalid Form Body: response type ${type}`);
    }
    const original = type <= 5 ? new FakeMessage(this.place, upload.body.flags) : this.pressed!;
    if (type === 4 || type === 7) this.#write(original, upload);
    if (type <= 5) this.created.push(original);
    this.#original = original;
    this.#loading = type === 5;
    this.deferred = type === 5 || type === 6;
    this.respondedAfterMs = performance.now() - this.sentAt;
  }

  /** `PATCH /webhooks/:application/:token/messages/:id` */
  edit(id: string, upload: Upload): FakeMessage {
    const message = this.#find(id);
    this.#write(message, upload);
    this.#loading = false;
    return message;
  }

  /** `DELETE /webhooks/:application/:token/messages/:id` */
  delete(id: string): void {
    this.#find(id).deleted = true;
  }

  /** `POST /webhooks/:application/:token`. Straight after a deferred reply it fills that in. */
  followUp(upload: Upload): FakeMessage {
    const original = this.#checkToken();
    if (this.#loading && !original.deleted) return this.edit('@original', upload);
    const message = new FakeMessage(this.place, upload.body.flags);
    const isPing = Boolean(upload.body.allowed_mentions?.users?.length);
    if (isPing) {
      message.edit(upload);
      this.pings.push(message);
    } else {
      this.#write(message, upload);
      this.created.push(message);
    }
    return message;
  }

  #checkToken(): FakeMessage {
    if (!this.#original) throw new Refused(404, 10015, 'Unknown Webhook');
    if (this.#readAge() > TOKEN_LIFE_MS) {
      throw new Refused(401, 50027, 'Invalid Webhook Token');
    }
    return this.#original;
  }

  #find(id: string): FakeMessage {
    const original = this.#checkToken();
    const sent = [...this.created, ...this.pings];
    const message = id === '@original' ? original : sent.find((made) => made.id === id);
    if (!message || message.deleted) throw new Refused(404, 10008, 'Unknown Message');
    return message;
  }

  #write(message: FakeMessage, upload: Upload): void {
    if (message.deleted) throw new Refused(404, 10008, 'Unknown Message');
    message.edit(upload);
    this.edits++;
    this.#settle.resolve(message);
  }
}
