import { calls, says } from "@ops-copilot/agent/testing";
import { limits } from "@ops-copilot/schemas";
import { expect, test } from "vitest";
import { customer, eventually, merchant, otherCustomer } from "../support/http.ts";
import { resultsIn } from "./messages-api.ts";
import { lookUp, NOODLES, OBLIQUE, OPEN, ordersOf, readAs, systemWith } from "./system.ts";

const dishes = (count) =>
  Array.from({ length: count }, (_, n) => ({ id: `dish-${n}`, names: { en: `Dish ${n}` }, price: 5000 }));
const search = ["search_menu", { words: ["dish 7"], skip: 0 }];
const toSupport = ["hand_off", { intent: "order_status" }];
const toPerson = ["hand_to_person", { intent: "complaint" }];

test.each([[[toSupport, search, toPerson]], [[toPerson, toSupport, search]]])(
  "a reply with a tool call and two handoffs gives one new owner, the person, and keeps the result",
  async (uses) => {
    const { chat, sample, call } = await systemWith({ "restaurant-ops": [calls(...uses)] });
    await sample.replaceMenu({ restaurant: "r-100", items: dishes(100) });
    const talk = chat(merchant);
    expect(await talk.ask(NOODLES)).toMatchObject({
      status: "with_person",
      owner: "person",
      usage: { model_calls: 1 },
    });
    const record = JSON.stringify((await call("admin", "GET", `/v1/conversations/${talk.id}`)).body);
    expect(record).toContain("dish-77");
    expect(record).toContain("Chose hand_to_person over hand_off.");
    expect(record).not.toContain("customer-support");
  },
);

test("if the winning handoff is invalid, every tool_use gets its result", async () => {
  const uses = [toSupport, search, ["hand_to_person", { intent: "nobody" }], ["drop_tables", {}]];
  const { chat, sample, api } = await systemWith({ "restaurant-ops": [calls(...uses), calls(toPerson)] });
  await sample.replaceMenu({ restaurant: "r-100", items: dishes(100) });
  expect((await chat(merchant).ask(NOODLES)).owner).toBe("person");
  const errors = resultsIn(api.requests[1]).map(({ is_error }) => is_error);
  expect(errors).toEqual([undefined, true, true, true]);
});

test("no cut of a long history is refused", async () => {
  const { chat, api } = await systemWith({
    "customer-support": () => calls(lookUp({ search: true })),
    "order-tracking": ({ messages }) =>
      calls(messages.length === 1 ? ["get_order", { order_id: "4822" }] : ["report", { order_ids: ["4822"] }]),
  });
  const talk = chat(customer);
  // Turns of many sizes move the cut across messages, decisions and tool results, and past the hub's own limit.
  for (let turn = 0; turn < 80; turn++) {
    const response = await talk.ask(`${OPEN} ${"😀".repeat((turn * 37) % 400)}\ud83d`);
    expect(ordersOf(response)).toEqual(["4822"]);
  }
  const sizes = api.requestsOf("customer-support").map(({ messages }) => JSON.stringify(messages).length);
  expect(sizes).toHaveLength(80);
  expect(Math.max(...sizes)).toBeLessThan(12_000);
});

test("a ten-item proposal that max_tokens cut after six proposes nothing, though it parses", async () => {
  const six = readAs(
    "up_baht",
    dishes(6).map(({ id }) => id),
    5,
  );
  const { chat, sample } = await systemWith({ "restaurant-ops": [{ ...six, stop_reason: "max_tokens" }] });
  await sample.replaceMenu({ restaurant: "r-100", items: dishes(10) });
  const talk = chat(merchant);
  const response = await talk.ask(NOODLES);
  expect(response).toMatchObject({ status: "needs_input", actions: [], failures: [{ failure_type: "bad_response" }] });
  expect(response.text).not.toContain("55");
  expect((await talk.ask("yes")).actions).toEqual([]);
});

test("a 429 that says to retry in a day is a structured failure, and later messages do not wait for the model", async () => {
  const { chat, api } = await systemWith({ triage: () => ({ status: 429, headers: { "retry-after": "86400" } }) });
  const limited = { status: "needs_input", failures: [{ failure_type: "rate_limited", retry_after: 86_400 }] };
  expect(await chat(customer).ask(OBLIQUE)).toMatchObject({ ...limited, usage: { model_calls: 1 } });
  expect(await chat(otherCustomer).ask(OBLIQUE)).toMatchObject({ ...limited, usage: { model_calls: 0 } });
  expect(api.requests).toHaveLength(1);
});

test.each([
  ["triage as the owner", [], "my stomach is growling, FORBIDDEN"],
  ["triage when the hub asks it", ["check order 4821"], "the moon is FORBIDDEN tonight"],
  ["the lead", [], `${OPEN} FORBIDDEN`],
])("a refusal at %s is not retried and does not poison later turns", async (_, before, offending) => {
  const unless = (step) => (body) =>
    JSON.stringify(body).includes("FORBIDDEN") ? { content: [], stop_reason: "refusal" } : step;
  const { chat, api } = await systemWith({
    triage: unless(says({ intent: "order_status" })),
    "customer-support": unless(calls(lookUp({ search: true }))),
    "order-tracking": unless(calls(["report", { order_ids: ["4822"] }])),
  });
  const talk = chat(customer);
  for (const text of before) await talk.ask(text);
  expect((await talk.ask(offending)).usage.model_calls).toBe(1);
  expect(ordersOf(await talk.ask(OBLIQUE))).toEqual(["4822"]);
  expect(api.requests.filter((body) => JSON.stringify(body).includes("FORBIDDEN"))).toHaveLength(1);
});

test("a model that always wants one more tool stops at the request's budget, and the user gets the plain answer", async () => {
  const { chat, api } = await systemWith({
    triage: [{ status: 529 }, says({ intent: "order_status" })],
    "customer-support": [calls(["more", {}]), calls(["more", {}]), calls(lookUp({ search: true, explain: true }))],
    "order-tracking": () => calls(["get_order", { order_id: "4821" }]),
  });
  const response = await chat(customer).ask(OBLIQUE);
  expect(response.status).toBe("answered");
  expect(ordersOf(response)).toEqual(["4821", "4823"]);
  expect(api.requestsOf("order-tracking")).toHaveLength(4);
  expect(response.usage.model_calls).toBe(api.requests.length);
  expect(api.requests.length).toBeLessThanOrEqual(limits.request.modelCalls);
});

const unknown = { triage: () => says({ intent: "unknown" }) };
const callsFor = async (system, actor) => (await system.chat(actor).ask(OBLIQUE)).usage.model_calls;

test("one actor who sends 500 messages runs out of model budget, and others are still served", async () => {
  const system = await systemWith(unknown, { OPS_ACTOR_TOKENS_PER_DAY: "500" });
  await eventually(async () => (await callsFor(system, customer)) === 0);
  const spent = system.api.requests.length;
  for (let round = 0; round < 10; round++) {
    await Promise.all(Array.from({ length: 50 }, () => callsFor(system, customer)));
  }
  expect(system.api.requests).toHaveLength(spent);
  expect(ordersOf(await system.chat(customer).ask("where is order 4821"))).toEqual(["4821"]);
  expect(await callsFor(system, otherCustomer)).toBe(1);
});

test("once the day's budget is spent, everyone is served by plain code", async () => {
  const system = await systemWith(unknown, { OPS_TOKENS_PER_DAY: "100" });
  await eventually(async () => (await callsFor(system, customer)) === 0);
  expect(await callsFor(system, otherCustomer)).toBe(0);
  expect(ordersOf(await system.chat(otherCustomer).ask("where is order 5100"))).toEqual(["5100"]);
});
