/** How someone is known in the Discord server where they sat down. */
export interface DiscordUser {
  readonly userId: string;
  readonly name: string;
  /** Null in a direct message. */
  readonly serverId: string | null;
}

export interface Person {
  /** The player's id. It is never shown. */
  readonly id: string;
  /** The name that anyone may see. */
  readonly name: string;
  readonly discord?: DiscordUser | undefined;
}

/** Whoever asks for an action. */
export interface Actor extends Person {
  /** The players that have been merged into this one. Their seats are the actor's too. */
  readonly formerIds?: readonly string[];
  /** A moderator may end a table of their Discord server without being its host. */
  readonly discord?: (DiscordUser & { readonly moderator?: boolean }) | undefined;
}

export function isActor({ id }: Pick<Person, 'id'>, actor: Actor | null): boolean {
  return actor !== null && (id === actor.id || (actor.formerIds?.includes(id) ?? false));
}

/** The part of an actor that a match keeps. */
export function toPerson({ id, name, discord }: Person): Person {
  if (!discord) return { id, name };
  return {
    id,
    name,
    discord: { userId: discord.userId, name: discord.name, serverId: discord.serverId },
  };
}

/** A seat under the name that its player now goes by. */
export function withName<Seat extends Person>(seat: Seat, actor: Actor): Seat {
  return { ...seat, ...toPerson(actor), id: seat.id };
}

/** The server of a board of the 0.1.0 bot, which kept none. Only its own channel knows its id. */
export const UNRECORDED_SERVER = 'unrecorded';

export function isInServer(user: DiscordUser | undefined, serverId: string | null): boolean {
  return serverId !== null && (user?.serverId === serverId || user?.serverId === UNRECORDED_SERVER);
}
