import { readFileSync } from "node:fs";
import { findSlip, SetupError } from "@ops-copilot/runtime";
import { firstProblem } from "@ops-copilot/schemas";
import type { Port } from "@ops-copilot/schemas/ports";
import { parse, parseDocument } from "yaml";
import { z } from "zod";
import { Conventions } from "./formats.ts";

export const BaseUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL" })
  .refine((url) => !/[?#]|\/\/[^/]*@/.test(url), "must have no query, fragment or password");

const Secret = z.union(
  [z.strictObject({ env: z.string() }), z.strictObject({ file: z.string() })],
  "must be {env: NAME} or {file: PATH}, never the secret itself",
);
export type Secret = z.infer<typeof Secret>;

const Auth = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("bearer"), token: Secret }),
  z.strictObject({ type: z.literal("header"), name: z.string(), value: Secret }),
  z.strictObject({
    type: z.literal("oauth2_jwt"),
    token_url: BaseUrl,
    client_id: Secret,
    private_key: Secret,
    algorithm: z.enum(["RS256", "PS256", "ES256"]).default("RS256"),
    key_id: z.string().optional(),
    audience: z.string().optional(),
    grant: z.enum(["client_credentials", "jwt_bearer"]).default("client_credentials"),
    scope: z.string().optional(),
  }),
  z.strictObject({
    type: z.literal("oauth2"),
    token_url: BaseUrl,
    client_id: Secret,
    client_secret: Secret,
    scope: z.string().optional(),
  }),
]);
export type Auth = z.infer<typeof Auth>;

const ErrorRule = z
  .strictObject({
    status: z.int().min(200).max(599).optional(),
    when: z.string().optional(),
    means: z.enum(["not_found", "wait", "conflict", "refused", "misconfigured", "unavailable"]),
    retry_after: z.union([z.number().nonnegative(), z.string()]).optional(),
  })
  .refine((rule) => rule.status || rule.when, "needs a status, a when, or both");
export type ErrorRule = z.infer<typeof ErrorRule>;

const Fields = z.record(z.string(), z.unknown()).default({});

const Route = z.strictObject({
  method: z.enum(["GET", "POST", "PUT", "PATCH"]).optional(),
  path: z.string().regex(/^\/[^?#]*$/, 'must start with "/"; what follows a "?" belongs under query'),
  query: Fields,
  headers: Fields,
  body: z.unknown().optional(),
  response: z.unknown().default("@"),
  errors: z.array(ErrorRule).default([]),
});
export type Route = z.infer<typeof Route>;

export const Mapping = z.strictObject({
  base_url: BaseUrl.optional(),
  auth: Auth.optional(),
  headers: Fields,
  ...Conventions.shape,
  errors: z.array(ErrorRule).default([]),
  concurrency: z.int().positive().default(2_500),
  budget: z
    .strictObject({ requests: z.int().positive().max(1_000_000), per_seconds: z.number().positive().default(60) })
    .optional(),
  abilities: z
    .strictObject({
      idempotency_keys: z.boolean().default(false),
      versions: z.boolean().default(false),
      finishes_later: z.boolean().default(false),
      batch_size: z.int().positive().default(200),
    })
    .prefault({}),
  operations: z.record(z.string(), Route, "must name each operation, with its path"),
});
export type Mapping = z.infer<typeof Mapping>;

function longNumbersAsText(_: unknown, value: unknown) {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** A mapping file's content. JSON is YAML too. */
export function readMappingFile(file: string): unknown {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).replace(/\r\n?/g, "\n");
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw new SetupError(syscall ? `cannot be read (${code})` : "is not UTF-8; save it as UTF-8");
  }
  // A mapping holds codes and not prose, so any comment stands, but for the rest of a text like "order #{order_id}".
  const slip = findSlip(text, parseDocument(text), (rest, kept) => /^#\{\w+\}/.test(rest) && !kept.startsWith("/"));
  if (slip) throw new SetupError(`line ${text.slice(0, slip.offset).split("\n").length}: ${slip.message}`);
  try {
    return parse(text, longNumbersAsText, { intAsBigInt: true, merge: true, stringKeys: true, logLevel: "error" });
  } catch (error) {
    // The rest of the message quotes the file, where someone may have pasted a secret.
    const [cause = ""] = (error as Error).message.split(":\n");
    throw new SetupError(/keys must be strings/.test(cause) ? `${cause}; text that starts with { needs quotes` : cause);
  }
}

export function checkMapping<P extends Port>(content: unknown, { options = {} }: P) {
  const mapping = Mapping.extend(options).safeParse(content ?? {});
  if (mapping.success) return mapping.data as Mapping & z.output<z.ZodObject<NonNullable<P["options"]>>>;
  throw new SetupError(firstProblem(mapping.error).message.replace(/^body: /, ""));
}
