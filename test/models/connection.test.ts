import { connectModel, modelTimesMs, perform } from "@ops-copilot/agent";
import { says, tryAgent } from "@ops-copilot/agent/testing";
import { createCatalogue } from "@ops-copilot/schemas";
import { quietTelemetry } from "@ops-copilot/telemetry";
import { createTriage } from "@ops-copilot/triage";
import { createVerifier } from "@ops-copilot/verifier";
import { afterEach, expect, test, vi } from "vitest";
import { models } from "../../apps/cli/src/doctor/models.ts";
import { refusal, startMessagesApi } from "./messages-api.ts";

const actor = { kind: "customer", id: "c-1", grants: [] };
const agent = createTriage({});
const messages = ["my stomach is growling and the doorbell is silent"];
const status = says({ intent: "order_status" });

async function triageWith(script, env = {}) {
  const api = await startMessagesApi({ triage: script });
  const { turn } = tryAgent(agent, actor, await connectModel("triage", { ...api.env, ...env }));
  return { api, ask: (fields) => turn({ messages, ...fields }) };
}
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test("with no key of ours there is no connection, whatever else the SDK could find", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", "ambient");
  expect(await connectModel("triage", { ANTHROPIC_AUTH_TOKEN: "other", ANTHROPIC_API_KEY: " " })).toBeUndefined();
});

test("an agent's own model setting outranks the common one, which outranks the default", async () => {
  const modelOf = async (name, env) => (await connectModel(name, { ANTHROPIC_API_KEY: "k", ...env })).model;
  expect(await modelOf("triage")).toBe("claude-haiku-5-5");
  expect(await modelOf("verifier")).toBe("claude-sonnet-5-6");
  expect(await modelOf("triage", { OPS_MODEL: "a" })).toBe("a");
  expect(await modelOf("gift-cards", { OPS_MODEL: "a", OPS_MODEL_GIFT_CARDS: "b" })).toBe("b");
});

test("an answer that stalls halfway is given up before the deadline", async () => {
  const { ask } = await triageWith(["stall"]);
  const { outcome } = await ask({ deadline: Date.now() + 1_500 });
  expect(outcome).toMatchObject({ status: "needs_input", failures: [{ failure_type: "timeout" }] });
});

test("tasks that come with little time left do not make the model count as down", async () => {
  const { api, ask } = await triageWith(["stall", "stall", "stall", status]);
  await Promise.all([1, 2, 3].map(() => ask({ deadline: Date.now() + 2_500 })));
  await ask();
  expect(api.requests).toHaveLength(4);
});

test("a passing fault is retried once, and the retry is counted", async () => {
  const { ask, api } = await triageWith([{ status: 500 }, status], { OPS_MODEL_EFFORT: "medium" });
  expect(await ask()).toMatchObject({
    outcome: { to: "customer-support" },
    usage: { model_calls: 2, input_tokens: 100 },
  });
  expect(api.requests[1].output_config.effort).toBe("medium");
});

const badRequest = (message) => refusal(400, "invalid_request_error", message);

test.each([
  [refusal(429, "rate_limit_error", "", "enforced_spend_limit_reached"), "rate_limited", /spend limit/],
  [refusal(429, "rate_limit_error", "", "contract_spend_limit_reached"), "rate_limited", /spend limit/],
  [badRequest("You have reached your specified API usage limits."), "rate_limited", /spend limit/],
  [badRequest("You have reached your specified workspace API usage limits."), "rate_limited", /spend limit/],
  [badRequest("Your credit balance is too low to access the Anthropic API."), "rate_limited", /add credit/],
  [refusal(401, "authentication_error", "invalid key"), "forbidden", /ANTHROPIC_API_KEY/],
  [refusal(404, "not_found_error", "model: triage"), "forbidden", /OPS_MODEL/],
])("after %j, no more calls are made, and each reply still says why", async (answer, model_failure, fix) => {
  const { ask, api } = await triageWith(() => answer);
  const outcome = { failures: [{ message: expect.stringMatching(fix) }] };
  expect(await ask()).toMatchObject({ outcome, usage: { model_calls: 1, model_failure } });
  expect(await ask()).toMatchObject({ outcome, usage: { model_calls: 0, model_failure } });
  expect(api.requests).toHaveLength(1);
});

test("a malformed request does not stop the next, and its log line has the API's ids and none of its words", async () => {
  const api = await startMessagesApi({ triage: [refusal(400, "invalid_request_error", "doorbell", "a_code"), status] });
  const lines = [];
  const telemetry = { ...(await quietTelemetry()), log: { warn: (line) => lines.push(line) } };
  const runtime = { telemetry, connection: await connectModel("triage", api.env) };
  const budget = { model_calls: 1, tokens: 10_000 };
  const task = { kind: "turn", actor, messages, language: "en", trace: [], contract: {}, budget };
  const ask = async () => (await perform(agent, { ...task, deadline: Date.now() + 9_000 }, runtime)).usage;
  expect([(await ask()).model_failure, (await ask()).model_failure]).toEqual(["invalid_input", undefined]);
  expect(lines).toMatchObject([
    { api: { status: 400, request_id: "req_1", type: "invalid_request_error", code: "a_code", message: undefined } },
  ]);
  expect(lines[0].err.stack).not.toContain("doorbell");
});

test("a refusal and a spent budget are not failures of the model", async () => {
  const { ask } = await triageWith([{ content: [], stop_reason: "refusal" }]);
  expect((await ask()).usage).not.toHaveProperty("model_failure");
  expect((await ask({ budget: { model_calls: 2, tokens: 300 } })).usage).not.toHaveProperty("model_failure");
});

test("doctor calls each model once, and names a missing workspace", async () => {
  const { env, requests } = await startMessagesApi({}, { workspace: "wrkspc_1" });
  const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = env;
  const check = (more) => models({ ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL, ...more });
  const missing = { message: expect.stringContaining("req_1"), fix: expect.stringContaining("ANTHROPIC_WORKSPACE_ID") };
  expect(await check({ OPS_MODEL: "one" })).toMatchObject([{ level: "error", ...missing }]);
  const found = await check({ ANTHROPIC_WORKSPACE_ID: "wrkspc_1", OPS_MODEL_EFFORT_VERIFIER: "max" });
  expect(found).toMatchObject([{ level: "ok" }, { level: "ok" }]);
  expect(await check({ ANTHROPIC_API_KEY: "" })).toMatchObject([{ level: "skipped" }]);
  expect(requests.map(({ model, output_config }) => `${model} ${output_config.effort}`).sort()).toEqual([
    "claude-haiku-5-5 medium",
    "claude-sonnet-5-6 max",
    "one high",
  ]);
});

test.each([
  [{}, "low", 4_096],
  [{ OPS_MODEL_EFFORT: "high" }, "high", 16_384],
  [{ OPS_MODEL_EFFORT: "high", OPS_MODEL_EFFORT_TRIAGE: "max" }, "max", 65_536],
  [{ OPS_MODEL_TRIAGE: "claude-haiku-4-5" }, undefined, 4_096],
])("with %o, triage's effort is %s and it may write %i tokens", async (env, effort, max_tokens) => {
  const { ask, api } = await triageWith([status], env);
  await ask();
  expect([api.requests[0].output_config.effort, api.requests[0].max_tokens]).toEqual([effort, max_tokens]);
});

test("a task's time grows with its agent's effort, and a wrong effort is named", () => {
  const times = (env) => Object.fromEntries(modelTimesMs(createCatalogue(), env));
  expect(times({})).toMatchObject({ triage: 12_000, verifier: 20_000 });
  const env = { OPS_MODEL_EFFORT: "low", OPS_MODEL_EFFORT_TRIAGE: "high" };
  expect(times(env)).toMatchObject({ triage: 36_000, verifier: 20_000 });
  expect(() => times({ OPS_MODEL_EFFORT_TRIAGE: "hard" })).toThrow("OPS_MODEL_EFFORT_TRIAGE");
});

test("an intent in another case is understood", async () => {
  const { ask } = await triageWith([says({ intent: "Order_Status" })]);
  expect((await ask()).outcome).toMatchObject({ to: "customer-support", intent: "order_status" });
});

test("a model that keeps failing is left alone, and tried again later by one call", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { ask, api } = await triageWith([{ status: 503 }, { status: 503 }, { status: 503 }, status, status]);
  for (let message = 0; message < 4; message++) await ask();
  expect(api.requests).toHaveLength(3);
  vi.advanceTimersByTime(31_000);
  const together = await Promise.all([ask(), ask(), ask()]);
  expect(together.map(({ outcome }) => outcome.type).sort()).toEqual(["answer", "answer", "handoff"]);
  expect((await ask()).outcome.type).toBe("handoff");
});

test("a prompt that the remaining tokens cannot pay for is not sent, and the output is capped by them", async () => {
  const { ask, api } = await triageWith([status]);
  expect((await ask({ budget: { model_calls: 2, tokens: 300 } })).usage.model_calls).toBe(0);
  await ask({ budget: { model_calls: 2, tokens: 1_000 } });
  expect(api.requests[0].max_tokens).toBeLessThan(1_000);
});

test("the verifier's model sees only the line and its rule, and cannot pass a failed bound", async () => {
  const checks = [0, 1, 2, 2].map((check) => ({ check, met: true, explanation: "" }));
  const api = await startMessagesApi({
    verifier: [
      says({ checks: [...checks, { check: 4, met: false, explanation: "It ends in 7, so pay 900 baht." }] }),
      says({ checks: [{ check: 0, met: false, explanation: "The price 77 is odd." }] }),
    ],
  });
  const verifier = tryAgent(createVerifier({}), actor, await connectModel("verifier", api.env));
  const verdictOn = async (...values) => {
    const artifact = values.map((value, index) => ({ id: "abcde"[index], value, detail: {} }));
    const criteria = values.map(() => [{ name: "policy", min: 50, prose: "Is a round price." }]);
    return (await verifier.delegate("verify", { artifact, criteria })).outcome.results[0].data;
  };
  expect((await verdictOn(60, 40, 70, 80, 77)).reasons).toEqual([
    "b: 20% below policy",
    "c: policy could not be checked: a rule in words needs a model",
    "d: policy could not be checked: a rule in words needs a model",
    "e: policy is not met",
  ]);
  expect((await verdictOn(77)).reasons).toEqual(["policy is not met: The price 77 is odd."]);
  expect(JSON.parse(api.requests[1].messages[0].content)).toEqual({
    checks: [{ check: 0, line: { id: "a", value: 77, detail: {} }, rule: "Is a round price." }],
  });
});
