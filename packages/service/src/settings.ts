import { z } from "zod";

export type Env = Record<string, string | undefined>;

/** Something the person who started the program can put right. It is shown without a stack. */
export class SetupError extends Error {}

/** Reads settings once. A blank value counts as unset. The error never quotes a value, which may be a secret. */
export function readSettings<T extends z.ZodType>(schema: T, env: Env): z.output<T> {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const settings = schema.safeParse(Object.fromEntries(given), {
    error: (issue) => (issue.input === undefined ? "must be set" : undefined),
  });
  if (settings.success) return settings.data;
  throw new SetupError(settings.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join("\n"));
}

export function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

export const commaSeparated = <T extends z.ZodType<unknown, string>>(item: T) =>
  z
    .string()
    .transform((list) => list.split(",").flatMap((part) => part.trim() || []))
    .pipe(z.array(item));
