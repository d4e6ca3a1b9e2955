import { type ApiCaller, apiCaller } from "@ops-copilot/client/api";
import { type Catalogue, Manifest } from "@ops-copilot/schemas";
import { type Env, readSettings, wholeNumber } from "@ops-copilot/service";
import { z } from "zod";
import { dataDirOf, readSecrets } from "./launch/data-dir.ts";
import { CommandError } from "./terminal/exit.ts";
import type { Formatted } from "./terminal/output.ts";

export const cliSettings = z.object({
  OPS_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https URL" })
    .optional()
    .describe("The coordinator. Unset, it is the `start` at `OPS_HOST` and `OPS_PORT`."),
  OPS_TOKEN: z
    .string()
    .regex(/^[\x21-\x7e]+$/, "must be ASCII, with no spaces")
    .optional()
    .describe("The secret of a token. Unset, it is the admin's that `start` keeps in `OPS_DATA_DIR`."),
});

const Settings = cliSettings.extend({
  OPS_HOST: z.string().default("127.0.0.1"),
  OPS_PORT: wholeNumber(0, 65_535).default(8080),
});

export interface Remote extends Formatted {
  url?: string;
}

/** Where the coordinator is, and the token for it. The kept secret never goes to a URL that was named. */
export function findCoordinator(options: Remote, env: Env = process.env) {
  const { OPS_URL, OPS_TOKEN, OPS_HOST, OPS_PORT } = readSettings(Settings, {
    ...env,
    OPS_URL: options.url ?? env.OPS_URL,
  });
  if (OPS_URL) {
    if (!OPS_TOKEN) throw new CommandError("OPS_TOKEN: must be set with OPS_URL or --url", "usage");
    return { url: OPS_URL, token: OPS_TOKEN };
  }
  const token = OPS_TOKEN ?? readSecrets(dataDirOf(env))?.admin;
  if (!token) {
    const advice = "Run `ops-copilot start` first, or set OPS_DATA_DIR to its folder, or set OPS_URL and OPS_TOKEN.";
    throw new CommandError(`Nothing has been started from ${dataDirOf(env)}. ${advice}`, "unreachable");
  }
  if (OPS_PORT === 0) throw new CommandError("OPS_PORT: must be the port that `start` printed, not 0", "usage");
  const host = OPS_HOST === "0.0.0.0" || OPS_HOST === "::" ? "127.0.0.1" : OPS_HOST;
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${OPS_PORT}`;
  if (!URL.canParse(url)) throw new CommandError("OPS_HOST: must be a host name or an address", "usage");
  return { url, token };
}

export const connect = (options: Remote) => apiCaller(findCoordinator(options));

/** From the coordinator's own catalogue, which may hold agents that this program has never heard of. */
export async function actionKinds(call: ApiCaller): Promise<Catalogue["actions"]> {
  const agents = (await call("catalogue", {})).items.map((item) => Manifest.parse(item));
  return new Map(
    agents.flatMap((agent) => Object.entries(agent.actions).map(([kind, spec]) => [kind, { agent, spec }])),
  );
}

/** Reads pages until there are `limit` items. */
export async function collect<T>(
  limit: number,
  read: (page: { limit: number; after?: string }) => Promise<{ items: T[]; next?: string }>,
) {
  const items: T[] = [];
  let after: string | undefined;
  do {
    const page = await read({ limit: Math.min(500, limit - items.length), after });
    items.push(...page.items);
    after = page.next;
  } while (after && items.length < limit);
  return { items, more: after !== undefined };
}
