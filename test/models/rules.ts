import { createHash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";

export const KEY = "test-key";

const Cache = z.strictObject({ type: z.literal("ephemeral") }).optional();
const Text = z.strictObject({ type: z.literal("text"), text: z.string().regex(/\S/), cache_control: Cache });
const Block = z.discriminatedUnion("type", [
  Text,
  z.strictObject({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.strictObject({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: z.string().min(1),
    is_error: z.boolean().optional(),
  }),
]);
const JsonSchema = z.looseObject({ type: z.literal("object") });

/** Closed, so that `temperature`, `top_p`, `top_k` and `thinking` are refused. */
export const Body = z.strictObject({
  model: z.string().min(1),
  max_tokens: z.int().positive(),
  system: z.array(Text).optional(),
  cache_control: Cache,
  messages: z
    .array(
      z.strictObject({ role: z.enum(["user", "assistant"]), content: z.string().min(1).or(z.array(Block).min(1)) }),
    )
    .min(1),
  tools: z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w-]{1,64}$/),
        description: z.string(),
        input_schema: JsonSchema,
        strict: z.boolean().optional(),
      }),
    )
    .optional(),
  tool_choice: z.object({ type: z.enum(["auto", "none"]) }).optional(),
  output_config: z
    .strictObject({
      effort: z.enum(["low", "medium", "high", "xhigh", "max"]).optional(),
      format: z.strictObject({ type: z.literal("json_schema"), schema: JsonSchema }).optional(),
    })
    .optional(),
});
export type Body = z.infer<typeof Body>;

export const blocksOf = (message?: Body["messages"][number]) =>
  Array.isArray(message?.content) ? message.content : [];

const REFUSED_KEYWORD = /^(?:oneOf|(?:exclusiveM|m)(?:in|ax)imum|multipleOf|(?:min|max)Length|maxItems)$/;

function checkSchema(node: unknown) {
  if (typeof node !== "object" || node === null) return;
  const schema = node as Record<string, unknown>;
  if (Object.keys(schema).some((key) => REFUSED_KEYWORD.test(key)) || Number(schema.minItems) > 1) {
    throw new Error("a schema has a keyword that is not supported");
  }
  if (schema.$ref === "#") throw new Error("a schema is recursive");
  if (schema.type === "object" && schema.additionalProperties !== false) throw new Error("an object is left open");
  Object.values(schema).forEach(checkSchema);
}

function checkPairs({ messages }: Body) {
  for (const [index, message] of messages.entries()) {
    const asked = blocksOf(messages[index - 1]).flatMap((block) => (block.type === "tool_use" ? block.id : []));
    const idsIn = (blocks: z.infer<typeof Block>[]) =>
      blocks.flatMap((block) => (block.type === "tool_result" ? block.tool_use_id : [])).sort();
    const blocks = blocksOf(message);
    if (![blocks, blocks.slice(0, asked.length)].every((some) => isDeepStrictEqual(idsIn(some), asked.sort()))) {
      throw new Error("each tool_use needs one tool_result, at the start of the next message");
    }
  }
}

/** Binds a thinking block to all that came before it. */
export const signatureOf = ({ system, tools }: Body, before: Body["messages"]) =>
  createHash("sha256")
    .update(JSON.stringify([system, tools, before]))
    .digest("base64");

function checkThinking(body: Body) {
  for (const [index, message] of body.messages.entries()) {
    const expected = { type: "thinking", thinking: "", signature: signatureOf(body, body.messages.slice(0, index)) };
    if (message.role === "assistant" && !isDeepStrictEqual(blocksOf(message)[0], expected)) {
      throw new Error("a thinking block, or what came before it, was changed");
    }
  }
}

/** Throws where the Messages API would answer 400 or 401, as its documentation describes it. */
export function checkRequest(headers: IncomingHttpHeaders, json: string): Body {
  if (headers.authorization !== `Bearer ${KEY}`) throw new Error("the key is missing");
  if (headers["anthropic-version"] !== "2026-10-21") throw new Error("anthropic-version is wrong");
  const body = Body.parse(
    JSON.parse(json, (_, value) => {
      if (typeof value === "string" && /\p{Surrogate}/u.test(value)) throw new Error("text holds half a character");
      return value;
    }),
  );
  if (body.messages[0]?.role !== "user" || body.messages.at(-1)?.role !== "user") {
    throw new Error("the messages must start and end with the user's");
  }
  const names = body.tools?.map(({ name }) => name) ?? [];
  if (new Set(names).size < names.length) throw new Error("tool names must be unique");
  checkSchema([
    body.output_config?.format?.schema,
    body.tools?.flatMap((tool) => (tool.strict ? tool.input_schema : [])),
  ]);
  checkPairs(body);
  checkThinking(body);
  return body;
}
