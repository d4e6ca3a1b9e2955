import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { Fault } from "@ops-copilot/schemas";
import { z } from "zod";
import type { Connection, ModelRequest } from "./connection.ts";
import type { ModelSettings } from "./settings.ts";

const CACHED = { type: "ephemeral" } as const;
const SPEND_LIMIT_SECONDS = 3_600;

const Count = z.int().nonnegative().nullish();
/** A gateway in between can answer 200 with anything. */
const Readable = z.object({
  content: z.array(z.object({ type: z.string() })),
  usage: z.object({
    input_tokens: Count,
    cache_creation_input_tokens: Count,
    cache_read_input_tokens: Count,
    output_tokens: Count,
  }),
});

/** The API takes only part of JSON Schema. Bounds become descriptions, so what comes back is checked again. */
const jsonSchemaOf = (schema: z.ZodType) => zodOutputFormat(schema).schema as Anthropic.Tool.InputSchema;

function bodyOf({ system, messages, tools, format }: ModelRequest, effort: ModelSettings["OPS_MODEL_EFFORT"]) {
  const output = { effort, format: format && { type: "json_schema" as const, schema: jsonSchemaOf(format) } };
  return {
    // The tools and the system prompt are the same for every user. The rest is worth caching once a loop goes on.
    system: [{ type: "text" as const, text: system, cache_control: CACHED }],
    cache_control: messages.length > 1 ? CACHED : undefined,
    messages,
    tools: tools?.map(({ input, ...tool }) => ({ ...tool, input_schema: jsonSchemaOf(input), strict: true })),
    output_config: effort || format ? output : undefined,
  };
}

/** The API's own message is left out, as it may quote the prompt. */
function faultOf(error: unknown) {
  if (!(error instanceof APIError) || !error.status) return new Fault("unavailable", "The model gave no answer.");
  const { status, errorCode, headers } = error;
  const asked = Number(headers?.get("retry-after"));
  const seconds = errorCode === "enforced_spend_limit_reached" ? SPEND_LIMIT_SECONDS : asked;
  const details = seconds > 0 && Number.isFinite(seconds) ? { retry_after: seconds } : {};
  if (status === 429) return new Fault("rate_limited", "The model's rate or spend limit was reached.", details);
  if ([401, 402, 403, 404].includes(status)) {
    return new Fault(
      "forbidden",
      `The model's API answered ${status}: check the key, its credit and the model's name.`,
    );
  }
  const isPassing = status >= 500 || status === 408 || status === 409;
  return new Fault(isPassing ? "unavailable" : "invalid_input", `The model's API answered ${status}.`, details);
}

export function claude(model: string, settings: ModelSettings): Connection["send"] {
  const client = new Anthropic({
    apiKey: settings.ANTHROPIC_API_KEY,
    baseURL: settings.ANTHROPIC_BASE_URL,
    // Retries count against the request's budget, and its own span would count the tokens twice.
    maxRetries: 0,
    openTelemetry: false,
    // At its debug level it prints prompts.
    logLevel: "off",
  });

  return async (request, max_tokens, deadline) => {
    const body = { model, max_tokens, ...bodyOf(request, settings.OPS_MODEL_EFFORT) };
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), deadline - Date.now());
    try {
      const message = await client.messages.create(body, { signal: abort.signal });
      const { usage } = Readable.parse(message);
      const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
      return {
        content: message.content,
        stop_reason: message.stop_reason,
        input_tokens: (usage.input_tokens ?? 0) + cached,
        output_tokens: usage.output_tokens ?? 0,
      };
    } catch (error) {
      throw abort.signal.aborted ? new Fault("timeout", "The model did not answer in time.") : faultOf(error);
    } finally {
      clearTimeout(timer);
    }
  };
}
