/** The Discord user that a call is made for. */
export interface Caller {
  readonly userId: string;
  readonly name: string;
  readonly serverId: string | null;
  /** May manage messages in this channel. */
  readonly moderator: boolean;
}

/** The API's routes, as one Discord user may call them. */
export interface Api {
  erasePlayer(): Promise<void>;
}

export type ApiClient = (caller: Caller) => Api;
