import { fileURLToPath } from "node:url";
import { says, scriptedModel, tryAgent } from "@ops-copilot/agent/testing";
import { createSampleCore } from "@ops-copilot/sample-backend";
import { manifestJson } from "@ops-copilot/schemas";
import { expect, test } from "vitest";
import published from "../manifest.json" with { type: "json" };
import { refunds } from "./agent.ts";
import { manifest } from "./manifest.ts";
import { createTools } from "./tools.ts";

const env = {
  OPS_REFUNDS_URL: "http://127.0.0.1",
  OPS_REFUNDS_MAPPING: fileURLToPath(new URL("../sample-mapping.yaml", import.meta.url)),
};
const agent = refunds(createTools(env, createSampleCore().transport));
const customer = { kind: "customer", id: "c-1001", grants: [] };
const ask = async (text, model) =>
  (await tryAgent(agent, customer, model).turn({ messages: [text], intent: "refund" })).outcome;

test("manifest.json is current", () => expect(published).toEqual(manifestJson(manifest)));

test.each([
  ["refund order 4822 please", 18_500],
  ["ขอคืนเงินออเดอร์ ๔๘๒๒ ๕๐.๕๐ บาท", 5_050],
  ["give me ฿1,200 back for 4822", 120_000],
])("%s proposes %i satang, held against what was paid", async (text, amount) => {
  expect((await ask(text)).proposal).toMatchObject({
    payload: { refunds: [{ order_id: "4822", amount }] },
    criteria: [[{ max: 18_500 }]],
  });
});

test("someone else's order reads like an unknown one", async () => {
  const [foreign, unknown] = [await ask("refund order 5100"), await ask("refund order 9999")];
  expect(foreign).toEqual({ ...unknown, status: "refused", text: unknown.text.replace("9999", "5100") });
});

test("a negated request proposes nothing", async () => {
  expect(await ask("don't refund order 4822")).toMatchObject({ type: "answer" });
});

test("a share needs a model, and without one the customer is asked", async () => {
  const model = scriptedModel(says({ satang: 9_250 }));
  expect((await ask("refund half of order 4822", model)).proposal.payload.refunds).toEqual([
    { order_id: "4822", amount: 9_250 },
  ]);
  for (const sum of ["half", "50", "fifty baht"]) {
    expect(await ask(`refund ${sum} of order 4822`)).toMatchObject({ status: "needs_input" });
  }
});
