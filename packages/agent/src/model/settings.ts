import { z } from "zod";

const SMALL = "claude-haiku-5-5";
const MEDIUM = "claude-sonnet-5-6";

const modelOf = (agent: string, usual: string) =>
  z.string().optional().describe(`The model of ${agent}. It defaults to \`OPS_MODEL\`, or else \`${usual}\`.`);

export const modelSettings = z.object({
  ANTHROPIC_API_KEY: z
    .string()
    .regex(/^[\x21-\x7e]+$/, "must be ASCII, with no spaces")
    .optional()
    .describe("With no key, no model is called. Give it to the coordinator and to each agent that may use one."),
  ANTHROPIC_BASE_URL: z
    .url({ protocol: /^https?$/ })
    .default("https://api.anthropic.com")
    .describe("Where the Messages API is."),
  OPS_MODEL: z.string().optional().describe("The model of every agent that has no `OPS_MODEL_<NAME>` of its own."),
  OPS_MODEL_TRIAGE: modelOf("triage", SMALL),
  OPS_MODEL_CUSTOMER_SUPPORT: modelOf("the support lead", SMALL),
  OPS_MODEL_ORDER_TRACKING: modelOf("order-tracking", SMALL),
  OPS_MODEL_RESTAURANT_OPS: modelOf("restaurant-ops", MEDIUM),
  OPS_MODEL_VERIFIER: modelOf("the verifier", MEDIUM),
  OPS_MODEL_EFFORT: z
    .enum(["low", "medium", "high", "xhigh", "max"])
    .optional()
    .describe("How hard the model thinks. Unset, each model uses its own default."),
});
export type ModelSettings = z.infer<typeof modelSettings>;

export const modelSettingOf = (agent: string) => `OPS_MODEL_${agent.toUpperCase().replaceAll("-", "_")}`;

/** The small model serves agents that only sort or select. */
export const usualModelOf = (agent: string) =>
  ["triage", "customer-support", "order-tracking"].includes(agent) ? SMALL : MEDIUM;
