import { expect, test } from "vitest";
import { checkRequest, KEY, signatureOf } from "./rules.ts";

const headers = { authorization: `Bearer ${KEY}`, "anthropic-version": "2026-10-21" };
const asked = { role: "user", content: "hi" };
const thinking = { type: "thinking", thinking: "", signature: signatureOf({}, [asked]) };
const use = { type: "tool_use", id: "a", name: "t", input: {} };
const result = { type: "tool_result", tool_use_id: "a", content: "1" };
const loop = (said, answered) => [asked, { role: "assistant", content: said }, { role: "user", content: answered }];
const good = { model: "m", max_tokens: 1, messages: loop([thinking, use], [result]) };
const format = (schema) => ({
  output_config: { format: { type: "json_schema", schema: { type: "object", ...schema } } },
});

test("a well-formed loop is taken", () => expect(checkRequest(headers, JSON.stringify(good))).toEqual(good));

test("the key must be a bearer token", () => {
  expect(() => checkRequest({ ...headers, authorization: undefined, "x-api-key": KEY }, JSON.stringify(good))).toThrow(
    "key",
  );
});

test.each([
  ["temperature", { temperature: 0 }, "temperature"],
  ["a forced tool", { tool_choice: { type: "any" } }, "tool_choice"],
  ["a prefill", { messages: good.messages.slice(0, 2) }, "end with"],
  ["a result with no call", { messages: [{ role: "user", content: [result] }] }, "tool_result"],
  ["a call with no result", { messages: loop([thinking, use], "go on") }, "tool_result"],
  ["text ahead of a result", { messages: loop([thinking, use], [{ type: "text", text: "x" }, result]) }, "tool_result"],
  ["a dropped thinking block", { messages: loop([use], [result]) }, "thinking"],
  ["a changed system prompt", { system: [{ type: "text", text: "new" }] }, "thinking"],
  ["an open object", format({}), "open"],
  ["a bound", format({ additionalProperties: false, properties: { n: { minimum: 1 } } }), "keyword"],
  ["half an emoji", { messages: [{ role: "user", content: "\ud83d" }] }, "half"],
])("%s is refused", (_, change, problem) => {
  expect(() => checkRequest(headers, JSON.stringify({ ...good, ...change }))).toThrow(problem);
});
