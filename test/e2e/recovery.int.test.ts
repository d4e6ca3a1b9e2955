import { memoryBus } from "@ops-copilot/bus";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { customer, eventually } from "../support/http.ts";
import { openTestDatabase, startSystem } from "../support/system.ts";

const database = await openTestDatabase();
let system;
// A system for each test, so that none starts with another's open breaker.
beforeEach(async () => {
  system = await startSystem({}, { database });
});
afterEach(() => system.stop());
afterAll(() => database.close());

async function askWith(fault, text) {
  await system.sample.fault(fault);
  const chat = system.chat(customer);
  const response = await chat.ask(text);
  const { body } = await system.call("viewer", "GET", `/v1/conversations/${chat.id}`);
  const events = body.steps.flatMap(({ at, events }) => events.map((event) => ({ ...event, at: Date.parse(at) })));
  const choices = events.filter(({ type }) => type === "recovery_chosen");
  for (const { reason } of choices) expect(reason).toMatch(/\w+ \w+/);
  return { chat, response, events, choices: choices.map(({ recovery }) => recovery) };
}

test("a passing fault is retried by the spoke, and the hub never hears of it", async () => {
  const { response, choices } = await askWith({ kind: "error", times: 1 }, "where is order 4821");
  expect([response.status, choices]).toEqual(["answered", []]);
});

test("a 429 is retried no sooner than it asks", async () => {
  const { response, events, choices } = await askWith(
    { kind: "rate_limited", retry_after: 2, times: 1 },
    "where is order 4821",
  );
  const at = (type) => events.find((event) => event.type === type).at;
  expect([response.status, choices]).toEqual(["answered", ["retry"]]);
  expect(at("task_retried") - at("recovery_chosen")).toBeGreaterThanOrEqual(2_000);
});

test("when live tracking is down the history answers, with no ETA", async () => {
  const { response, choices } = await askWith({ area: "tracking", kind: "down" }, "where is order 4821");
  expect(choices).toEqual(["retry", "alternative"]);
  expect(response).toMatchObject({ status: "partial", results: [{ data: { status: "cooking" } }] });
  expect(response.results[0].data.eta_minutes).toBeUndefined();
});

test("a task whose time ran out on its way is tried again, and does not get the lesser answer", async () => {
  const bus = memoryBus();
  let isFirst = true;
  async function send(messages) {
    const task = messages.find(({ topic }) => topic.endsWith("tasks.order-tracking"));
    if (!task || !isFirst) return bus.send(messages);
    isFirst = false;
    setTimeout(() => bus.send(messages), JSON.parse(task.value).data.deadline - Date.now() - 1_500);
  }
  await system.stop();
  system = await startSystem({}, { database, bus: { ...bus, send } });
  const { response, choices } = await askWith({ area: "tracking", kind: "slow", ms: 1_200 }, "where is order 4821");
  expect([response.status, choices]).toEqual(["answered", ["retry"]]);
});

test("when a list times out a narrower one answers", async () => {
  const { response, choices } = await askWith({ area: "list", kind: "slow", above_limit: 1 }, "where is my food");
  expect(choices).toEqual(["alternative"]);
  expect(response).toMatchObject({
    status: "partial",
    results: { length: 1 },
    failures: [{ failure_type: "timeout" }],
  });
});

test("one order's failure is named beside its sibling's answer, and an update fills the gap", async () => {
  const { chat, response, choices } = await askWith(
    { kind: "error", order_id: "4823" },
    "where are orders 4821 and 4823",
  );
  expect(choices.at(-1)).toBe("follow_up");
  expect(response).toMatchObject({ status: "partial", results: [{ data: { order_id: "4821" } }] });
  expect(response.text).toContain("4823");
  await system.sample.clearFaults();
  expect(await eventually(async () => (await chat.items())[1])).toMatchObject({
    type: "update",
    status: "answered",
    results: [{ data: { order_id: "4823", eta_minutes: 8 } }],
  });
});

test("a status that is not known is a failure with partial results, never a default", async () => {
  const { response } = await askWith({ kind: "unknown_status" }, "where is order 4821");
  expect(response).toMatchObject({
    status: "partial",
    failures: [{ failure_type: "bad_response", partial_results: { length: 1 } }],
  });
  expect(response.results[0].data.status).toBeUndefined();
});

test("answers of the wrong shape from every source go to a person", async () => {
  const { response, choices } = await askWith({ kind: "wrong_shape" }, "where is order 4821");
  expect([response.status, choices]).toEqual(["with_person", ["alternative", "hand_to_person"]]);
});
