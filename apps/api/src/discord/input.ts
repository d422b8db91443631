import { z } from '@hono/zod-openapi';
import { invalidRequest } from '../http/invalid.ts';

export const discordId = z.string().regex(/^\d{1,20}$/);
export const interactionToken = z.string().regex(/^[\w.=-]{1,1000}$/);
/** A bot from before the translations sends none. */
export const locale = z
  .string()
  .regex(/^[\w-]{2,20}$/)
  .nullable()
  .default(null);
export const matchId = z.string().regex(/^[\w-]{1,36}$/);

/** For Hono's `validator`. */
export function checkWith<Value>(schema: z.ZodType<Value>): (given: unknown) => Value {
  return (given) => {
    const checked = schema.safeParse(given);
    if (checked.success) return checked.data;
    throw invalidRequest(checked.error);
  };
}
