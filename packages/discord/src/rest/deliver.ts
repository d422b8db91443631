import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Message } from '../message/message.ts';
import { hasCode } from './faults.ts';
import { buildPayload, type Form, type Payload } from './payload.ts';

/** Richest first. Undefined permissions, as in a direct message, rule nothing out. */
function listForms(permissions: string | undefined): Form[] {
  const may = (flag: bigint): boolean => (BigInt(permissions ?? flag) & flag) !== 0n;
  if (!may(PermissionFlagsBits.EmbedLinks)) return ['text'];
  return may(PermissionFlagsBits.AttachFiles) ? ['picture', 'embed', 'text'] : ['embed', 'text'];
}

/**
 * Sends a message by any route, in the richest form that Discord takes. Permissions can change at
 * any moment, so a refusal moves on to the next form.
 */
export async function deliver(
  message: Message,
  { site, permissions }: { readonly site: string; readonly permissions?: string | undefined },
  send: (payload: Payload) => Promise<unknown>,
): Promise<unknown> {
  const forms = listForms(permissions);
  for (const form of forms) {
    try {
      return await send(buildPayload(message, form, site));
    } catch (error) {
      const refused = hasCode(error, 'MissingAccess', 'MissingPermissions');
      if (!refused || form === forms.at(-1)) throw error;
    }
  }
  return undefined;
}
