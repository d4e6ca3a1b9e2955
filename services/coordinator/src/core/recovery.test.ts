import { limits } from "@ops-copilot/schemas";
import { expect, test } from "vitest";
import { answer, customer, Driver, fails, found, handoff, lookUp, order } from "../testing/driver.ts";
import { nextWake } from "./state.ts";

const fromHistory = { label: "Read the history.", contract: lookUp("4821", { source: ["history"] }) };

test("a retry waits for retry_after", () => {
  const chat = new Driver(customer).askAbout("4821");
  chat.reply(fails("rate_limited", { retry_after: 3 }));
  expect(nextWake(chat.state)).toBe(chat.now + 3_000);
  chat.wake();
  chat.reply(found("4821"));
  expect(chat.task().attempt).toBe(2);
  expect(chat.last).toMatchObject({ status: "answered", failures: [] });
});

test("a retry_after of a day is reported at once, with no promise of an update", () => {
  const chat = new Driver(customer).askAbout("4821");
  chat.reply(fails("rate_limited", { retry_after: 86_400 }));
  expect(chat.last).toMatchObject({ status: "failed", failures: [{ retry_after: 86_400 }] });
  expect(nextWake(chat.state)).toBeUndefined();
});

test("an alternative is run, and the answer still names what failed", () => {
  const chat = new Driver(customer).askAbout("4821");
  chat.reply(fails("timeout", { suggested_alternatives: [fromHistory] }));
  expect(chat.task().contract.source).toEqual(["history"]);
  chat.reply(found("4821"));
  expect(chat.last).toMatchObject({
    status: "partial",
    results: [order("4821")],
    failures: [{ failure_type: "timeout" }],
  });
});

test("an alternative with a wider scope is dropped", () => {
  const chat = new Driver(customer).askAbout("4821");
  const wider = { label: "Look everywhere.", contract: lookUp("4821", { scope: ["customer:c-2"] }) };
  chat.reply(fails("timeout", { suggested_alternatives: [wider] }));
  expect(chat.recoveries).toEqual(["retry"]);
});

test("a subtask that stays silent does not sink its sibling, and an update fills the gap", () => {
  const chat = new Driver(customer).askAbout("4821 and 4823");
  chat.reply(found("4823"));
  while (!chat.last) chat.wake();
  expect(chat.recoveries).toEqual(["retry", "retry", "retry", "follow_up"]);
  expect(chat.last).toMatchObject({
    status: "partial",
    results: [order("4823")],
    failures: [{ failure_type: "timeout", attempts: 4, attempted_query: { input: { order_id: "4821" } } }],
  });
  chat.wake();
  chat.reply(found("4821"));
  expect(chat.last).toMatchObject({
    type: "update",
    in_reply_to: "req-1",
    status: "answered",
    results: [order("4821")],
  });
});

test("a promised update comes even if the gap is never filled, and only once", () => {
  const chat = new Driver(customer).askAbout("4821");
  while (nextWake(chat.state)) chat.wake();
  expect(chat.said.map(({ type, status }) => `${type} ${status}`)).toEqual(["response failed", "update failed"]);
});

test("the first valid reply of any attempt closes a task; an old attempt's failure counts for nothing", () => {
  const chat = new Driver(customer).askAbout("4821");
  const first = chat.task();
  chat.wake();
  chat.wake();
  expect(chat.reply(fails("internal"), first)).toEqual([]);
  chat.reply(found("4821"), first);
  expect(chat.last?.status).toBe("answered");
});

test("a wake fires no deadline that fell after it joined the queue", () => {
  const chat = new Driver(customer).askAbout("4821");
  const at = chat.now;
  chat.now += 300_000;
  expect(chat.take({ type: "wake", at })).toEqual([]);
});

test("partial results are given, with the gap", () => {
  const chat = new Driver(customer).askAbout("4821");
  chat.reply(fails("bad_response", { partial_results: [order("4821")] }));
  expect(chat.last).toMatchObject({ status: "partial", results: [order("4821")] });
});

test.each([
  ["invalid_input", "needs_input", "ask_user"],
  ["forbidden", "with_person", "hand_to_person"],
])("%s ends as %s", (type, status, recovery) => {
  const chat = new Driver(customer).askAbout("4821");
  chat.reply(fails(type));
  expect([chat.last?.status, ...chat.recoveries]).toEqual([status, recovery]);
});

test("an owner cannot pass a failure off as success", () => {
  const chat = new Driver(customer, { leads: {} }).askAbout("4821");
  chat.reply({ type: "delegate", contracts: [lookUp("4821")] });
  chat.reply(fails("conflict"));
  chat.reply(answer());
  expect(chat.last).toMatchObject({ status: "failed", failures: [{ failure_type: "conflict" }] });
});

test("all of a request's subtasks share one retry budget", () => {
  const chat = new Driver(customer).askAbout(Array.from({ length: 10 }, (_, index) => `#${4800 + index}`).join(" "));
  while (!chat.last) chat.wake();
  expect(chat.recoveries.filter((recovery) => recovery === "retry")).toHaveLength(limits.request.retries);
  expect(chat.last.failures).toHaveLength(10);
});

test("a silent owner becomes a structured timeout", () => {
  const chat = new Driver(customer);
  chat.say("ออเดอร์ถึงไหนแล้ว");
  while (!chat.last) chat.wake();
  expect(chat.last).toMatchObject({ status: "failed", language: "th", failures: [{ failure_type: "timeout" }] });
  expect(chat.reply(handoff("customer-support"))).toEqual([]);
});

test.each(["order-tracking", "customer-support"])("a request is answered though %s leaves the catalogue", (agent) => {
  const chat = new Driver(customer).askAbout("4821");
  chat.reply(fails("unavailable"));
  chat.rules.catalogue.agents.delete(agent);
  for (let wakes = 0; wakes < 10 && !chat.last; wakes++) chat.wake();
  expect(chat.last.status).toBe("failed");
  expect(chat.last.failures.at(-1).message).toBe(`${agent} is no longer in the catalogue.`);
});

test("an owner that goes round in circles in a follow-up still leaves an update", () => {
  const lead = ({ delegated, messages }) => {
    if (!delegated) return { type: "delegate", contracts: [lookUp("4821")] };
    return answer(messages.length > 0 ? {} : { withdraw: ["act_gone"] });
  };
  const chat = new Driver(customer, { leads: { "customer-support": lead } }).askAbout("4821");
  chat.reply(fails("rate_limited", { retry_after: 60 }));
  chat.wake();
  chat.reply(found("4821"));
  expect(chat.last).toMatchObject({
    type: "update",
    status: "partial",
    failures: [{ failure_type: "limit_exceeded" }],
  });
});
