import { connectModel } from "@ops-copilot/agent";
import { says, tryAgent } from "@ops-copilot/agent/testing";
import { createTriage } from "@ops-copilot/triage";
import { createVerifier } from "@ops-copilot/verifier";
import { afterEach, expect, test, vi } from "vitest";
import { startMessagesApi } from "./messages-api.ts";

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

test("a passing fault is retried once, and the retry is counted", async () => {
  const { ask, api } = await triageWith([{ status: 500 }, status], { OPS_MODEL_EFFORT: "low" });
  expect(await ask()).toMatchObject({
    outcome: { to: "customer-support" },
    usage: { model_calls: 2, input_tokens: 100 },
  });
  expect(api.requests[1].output_config.effort).toBe("low");
});

test("a spend limit is not retried", async () => {
  const error = { type: "rate_limit_error", message: "", details: { error_code: "enforced_spend_limit_reached" } };
  const { ask, api } = await triageWith(() => ({ status: 429, body: { type: "error", error } }));
  await ask().then(() => ask());
  expect(api.requests).toHaveLength(1);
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
