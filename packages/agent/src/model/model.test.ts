import { defineManifest, Fault } from "@ops-copilot/schemas";
import { quietTelemetry } from "@ops-copilot/telemetry";
import { expect, test } from "vitest";
import { z } from "zod";
import { answer, defineAgent, ending, tool } from "../index.ts";
import { perform } from "../perform.ts";
import { calls, scriptedModel, tryAgent } from "../testing.ts";

const actor = { kind: "customer", id: "c-1", grants: [] };
const echo = (source) => tool({ description: "", source, input: z.object({}), run: async (_, { scope }) => scope });
const leaky = tool({ ...echo("books"), run: () => Promise.reject(new Error("password=hunter2")) });
const tools = { open: echo("books"), closed: echo("vault"), leaky };
const done = ending({ description: "", input: z.object({}), run: () => answer("answered", "done") });

const agent = defineAgent({
  manifest: defineManifest({
    name: "librarian",
    description: "Lends.",
    role: "owner",
    serves: ["customer"],
    sources: ["books"],
    deadline_ms: { plain: 5_000, model: 20_000 },
    model_calls: 3,
  }),
  turn: async ({ messages }, { model }) =>
    (await model?.work({ instructions: "Lend.", data: { messages }, tools, endings: { done } })) ??
    answer("needs_input", "plain"),
});

test("with no model, the handler takes its plain way and no failure is named", async () => {
  expect((await tryAgent(agent, actor).turn({})).outcome).toEqual(answer("needs_input", "plain"));
});

test("only the contract's sources are offered or run, in its scope, and a bug's message stays private", async () => {
  const model = scriptedModel(
    calls(["open", { scope: ["customer:c-2"] }], ["closed", {}], ["leaky", {}], ["constructor", {}]),
    calls(["done", {}]),
  );
  expect((await tryAgent(agent, actor, model).turn({})).outcome.text).toBe("done");
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["open", "leaky", "done"]);
  const results = model.requests[1].messages.at(-1).content;
  expect(results).toMatchObject([{ content: '["customer:c-1"]' }, ...Array(3).fill({ is_error: true })]);
  expect(JSON.stringify(results)).not.toContain("hunter2");
});

test("each call has one chat span, with its usage and none of its text", async () => {
  const spans = [];
  const span = (name, _kind, _parent, attributes) => ({
    end: (more, error) => spans.push({ name, error, ...attributes, ...more }),
  });
  const connection = scriptedModel(new Fault("unavailable", "Down."), calls(["done", {}]));
  const task = {
    kind: "turn",
    messages: ["a secret"],
    deadline: Date.now() + 20_000,
    budget: { model_calls: 2, tokens: 10_000 },
    contract: { source: [], scope: [] },
  };
  const { usage } = await perform(agent, task, {
    connection,
    telemetry: { ...(await quietTelemetry()), tracer: { span } },
  });
  expect(usage).toEqual({ model_calls: 2, input_tokens: 100, output_tokens: 10 });
  expect(spans).toMatchObject([
    { name: "chat scripted", error: "unavailable" },
    { name: "chat scripted", "gen_ai.usage.input_tokens": 100, "gen_ai.usage.output_tokens": 10 },
  ]);
  expect(JSON.stringify(spans)).not.toMatch(/secret|Lend/);
});
