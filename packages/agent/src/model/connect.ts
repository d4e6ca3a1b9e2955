import { catalogueSettings, type Env, loadCatalogue, readSettings } from "@ops-copilot/runtime";
import { Fault } from "@ops-copilot/schemas";
import type { Connection } from "./connection.ts";
import { chosenEffort, settingOf, usualEffort } from "./effort.ts";
import { modelSettings, usualModels } from "./settings.ts";

const FAILURES_IN_A_ROW = 3;
const REST_MS = 30_000;
/** A limit may be raised long before the time that its answer named. */
const LONGEST_REST_MS = 600_000;
/** A call with less time than this came late or last, so its timeout says nothing of the model. */
const FAIR_MS = 3_000;
const TAKES_NO_EFFORT = /haiku-4|sonnet-4-5/;

/** Stops calling a model that is down, and lets one call through now and then to see if it is back. */
function withBreaker(send: Connection["send"]): Pick<Connection, "send" | "outage"> {
  let failures = 0;
  let down: { fault: Fault; until: number } | undefined;
  return {
    outage: () => (down && Date.now() < down.until ? down.fault : undefined),
    async send(request, maxTokens, deadline) {
      if (down) down.until = deadline;
      const isRushed = deadline - Date.now() < FAIR_MS;
      try {
        const reply = await send(request, maxTokens, deadline);
        [failures, down] = [0, undefined];
        return reply;
      } catch (fault) {
        // One request that the API will not take says nothing about the next.
        if (!(fault instanceof Fault) || fault.type === "invalid_input") throw fault;
        if (isRushed && fault.type === "timeout") throw fault;
        const askedMs = (fault.details.retry_after ?? 0) * 1000;
        const isDown = ++failures >= FAILURES_IN_A_ROW || fault.type === "forbidden";
        const restMs = Math.min(askedMs || (isDown ? REST_MS : 0), LONGEST_REST_MS);
        if (restMs > 0) down = { fault, until: Date.now() + restMs };
        throw fault;
      }
    },
  };
}

/** Undefined with no key, and then the SDK is never loaded. */
export async function connectModel(agent: string, env: Env): Promise<Connection | undefined> {
  if (!readSettings(modelSettings.pick({ ANTHROPIC_API_KEY: true }), env).ANTHROPIC_API_KEY) return undefined;
  const settings = readSettings(modelSettings.extend(catalogueSettings.shape), env);
  const catalogue = loadCatalogue(settings);
  const user = catalogue.agents.get(agent) ?? { name: agent, model_size: "medium" };
  const model = env[settingOf("OPS_MODEL", agent)]?.trim() || settings.OPS_MODEL || usualModels[user.model_size];
  const effort = chosenEffort(agent, env) ?? (TAKES_NO_EFFORT.test(model) ? undefined : usualEffort(user));
  const { claude } = await import("./claude.ts");
  return { model, effort, catalogue, ...withBreaker(claude(model, effort, settings)) };
}
