import { tryAgent } from "@ops-copilot/agent/testing";
import { standIn } from "@ops-copilot/backend/testing";
import { startSampleBackend } from "@ops-copilot/sample-backend";
import { mismatchesIn } from "@ops-copilot/wording";
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { createOrderCare, orderCareMessages } from "./index.ts";

const { url, control, stop } = await startSampleBackend();
afterAll(stop);
beforeEach(() => control.reset());

const customer = { kind: "customer", id: "c-1003", grants: [] };
const agentWith = (env = {}, actor = customer) =>
  tryAgent(createOrderCare({ OPS_ORDER_CARE_URL: url, OPS_ORDER_CARE_MAPPING: "sample", ...env }), actor);

/** One conversation, in which the agent's state and question come back to it as the hub would bring them. */
function chat(fields = {}, agent = agentWith()) {
  let last = {};
  async function turn(more) {
    last = (await agent.turn({ state: last.state, question: last.question, ...fields, ...more })).outcome;
    return last;
  }
  return {
    say: (text, intent) => turn({ messages: [text], intent }),
    pick: (...values) => turn({ answer: { values } }),
    command: (name, input) => turn({ command: { name, input } }),
  };
}

const valuesOf = ({ question }) => question.choices.map(({ value }) => value);
const cancel = (order_id, agent) => chat({}, agent).command("order.cancel", { order_id });
const refund = (order_id, lines, agent) => chat({}, agent).command("order.refund_items", { order_id, lines });
const setNote = (note) => chat().command("order.set_note", { order_id: "6001", note });
const curry = (quantity) => ({ item: "green-curry", quantity });

let actions = 0;
const actionOf = ({ proposal }, more = {}) => ({
  ...proposal,
  id: `act-${++actions}`,
  hash: "hash",
  conversation_id: "test",
  request_id: "r-1",
  subject: "customer:c-1003",
  actor: customer,
  words: "",
  state: "pending",
  created_at: new Date().toISOString(),
  expires_at: new Date().toISOString(),
  ...more,
});

async function commit(action, agent = agentWith()) {
  const { outcome } = await agent.commit({ action });
  return outcome.state === "ready" ? (await agent.commit({ action, writer: outcome.writer })).outcome : outcome;
}

test("every message has the same parameters in each language", () =>
  expect(mismatchesIn(orderCareMessages)).toEqual([]));

test("a gateway's 404 is a failure, and the customer is not told that their order is unknown", async () => {
  const gateway = await standIn(() => [404, { error_msg: "404 Route Not Found" }]);
  onTestFinished(gateway.stop);
  const agent = agentWith({ OPS_ORDER_CARE_URL: gateway.url, OPS_ORDER_CARE_MAPPING: "port" });
  expect(await cancel("6001", agent)).toMatchObject({ type: "failure", failure: { failure_type: "unavailable" } });
});

describe("a cancellation", () => {
  test("in words is read back for the only order that fits, and proposed after a yes", async () => {
    const { say, pick } = chat();
    const asked = await say("cancel my order", "cancellation");
    expect([asked.status, asked.text, valuesOf(asked)]).toEqual([
      "needs_input",
      expect.stringContaining("6001"),
      ["yes", "no"],
    ]);
    expect((await pick("yes")).proposal).toMatchObject({
      kind: "order.cancel",
      payload: { customer_id: "c-1003", order_id: "6001", reason: "customer_request" },
      criteria: [[{ field: "stage", one_of: ["placed"] }]],
    });
  });

  test("asked for again is read back in other words, and a no ends it", async () => {
    const { say, pick } = chat();
    const first = await say("cancel my order", "cancellation");
    const second = await say("I said cancel it", "cancellation");
    expect([second.status, second.text === first.text]).toEqual(["needs_input", false]);
    expect(await pick("no")).toMatchObject({ status: "answered", state: {} });
  });

  test("is refused with the reason and a person if the kitchen starts before the yes", async () => {
    const { say, pick } = chat();
    await say("cancel my order", "cancellation");
    await control.moveOrder({ id: "6001", stage: "cooking" });
    const refused = await pick("yes");
    expect(refused).toMatchObject({ status: "refused", text: expect.stringContaining("kitchen has already started") });
    expect(valuesOf(refused)).toEqual(["asked_for_person"]);
  });

  test("is not written if the kitchen starts before the commit", async () => {
    const action = actionOf(await cancel("6001"));
    await control.moveOrder({ id: "6001", stage: "cooking" });
    expect(await commit(action)).toMatchObject({ state: "stale", cause: { code: "being_cooked" } });
    expect(await control.orderWrites()).toEqual([]);
  });

  test("asks which order when two fit, unless the chat was opened from one", async () => {
    await control.addOrders({ id: "7001", customer: "c-1003", stages: [["placed", -9]] });
    const { say, pick } = chat();
    expect(valuesOf(await say("cancel my order", "cancellation")).sort()).toEqual(["6001", "7001", "asked_for_person"]);
    expect((await pick("7001")).text).toContain("order 7001");
    expect((await chat({ context: { order_id: "7001" } }).say("cancel", "cancellation")).text).toContain("order 7001");
    const late = await cancel("7001", agentWith({ OPS_CANCEL_WINDOW_MINUTES: "5" }));
    expect(late).toMatchObject({ status: "refused", text: expect.stringContaining("more than 5 minutes") });
  });

  test("that waits is withdrawn by a retraction, but words that may ask for it again are asked about", async () => {
    const waiting = actionOf(await cancel("6001"));
    expect(await chat({ open_actions: [waiting] }).say("never mind")).toMatchObject({ withdraw: [waiting.id] });
    const { say, pick } = chat({ open_actions: [waiting] });
    expect(valuesOf(await say("cancel that"))).toEqual(["yes", "no"]);
    expect((await pick("yes")).text).toContain("already waiting");
  });

  test("that is approved and held by no_commits is not withdrawn, as the hub would refuse that", async () => {
    const held = actionOf(await cancel("6001"), { state: "committing", held: true });
    const outcome = await chat({ open_actions: [held] }).say("never mind");
    expect(outcome).toMatchObject({ type: "answer", text: expect.stringContaining("6001") });
    expect(outcome.withdraw).toBeUndefined();
  });
});

describe("a refund", () => {
  test("takes its amount from the order's lines, whatever the message says", async () => {
    const { say, pick } = chat();
    const asked = await say("2 green curry missing and no som tam, give me 900 baht", "missing_item");
    expect(asked.text).toContain("refund 245 baht");
    expect((await pick("yes")).proposal.payload).toMatchObject({
      order_id: "6002",
      amount: 24_500,
      reason: "missing_item",
      lines: [
        { item: "green-curry", quantity: 2, amount: 19_000 },
        { item: "som-tam", quantity: 1, amount: 5_500 },
      ],
      order: { lines: { length: 3 } },
    });
  });

  test("asks for the items and then for how many", async () => {
    const { say, pick } = chat();
    const items = await say("ของมาไม่ครบ", "missing_item");
    expect(items.question.multiple).toBe(true);
    expect(valuesOf(items)).toEqual(["green-curry", "som-tam", "mango-sticky-rice", "asked_for_person"]);
    expect(valuesOf(await pick("som-tam", "mango-sticky-rice"))).toContain("mango-sticky-rice:2");
    await pick("mango-sticky-rice:2");
    expect((await pick("yes")).proposal.payload.amount).toBe(23_500);
  });

  test("follows additions and corrections to its read-back", async () => {
    const { say } = chat();
    await say("no som tam", "missing_item");
    expect((await say("and one green curry is missing")).text).toContain("refund 150 baht");
    expect((await say("sorry, the som tam is here")).text).toContain("refund 95 baht");
    expect(await say("where is my other order?")).toMatchObject({ type: "handoff" });
  });

  test("that was paid is not paid again for the same words, even after a yes that was already asked for", async () => {
    const [first, second] = [chat(), chat()];
    for (const { say } of [first, second]) await say("one green curry is missing", "missing_item");
    expect(await commit(actionOf(await first.pick("yes")))).toMatchObject({ state: "applied" });
    const again = await second.pick("yes");
    expect(again).toMatchObject({ status: "refused", text: expect.stringContaining("already been refunded") });
    await second.pick(valuesOf(again)[0]);
    expect((await second.pick("yes")).proposal.payload.lines).toEqual([{ ...curry(1), amount: 9_500 }]);
  });

  test("is not written if the same item was refunded since it was proposed", async () => {
    const [first, second] = [actionOf(await refund("6002", [curry(1)])), actionOf(await refund("6002", [curry(1)]))];
    await commit(first);
    expect(await commit(second)).toMatchObject({ state: "stale", cause: { code: "already_refunded" } });
    expect(await control.orderWrites()).toHaveLength(1);
  });

  test("is held to the window as it stood when it was asked for", async () => {
    const proposed = await refund("6004", [curry(1)], agentWith({ OPS_REFUND_WINDOW_HOURS: "200" }));
    expect(await commit(actionOf(proposed))).toMatchObject({ state: "stale", cause: { code: "too_late" } });
    const created_at = new Date(Date.now() - 4 * 86_400_000).toISOString();
    expect(await commit(actionOf(proposed, { created_at }))).toMatchObject({ state: "applied" });
  });

  test("keeps the lines of one that waits, and says so when nothing is new", async () => {
    const open_actions = [actionOf(await refund("6002", [curry(3)]))];
    expect((await chat({ open_actions }).say("3 green curry missing", "missing_item")).text).toContain(
      "already waiting",
    );
    const { say, pick } = chat({ open_actions });
    await say("no som tam either", "missing_item");
    expect((await pick("yes")).proposal.payload.amount).toBe(34_000);
  });

  test("that waits is withdrawn from any conversation when named, and never once it is being paid", async () => {
    const waiting = actionOf(await refund("6002", [curry(3)]), { conversation_id: "another" });
    const say = (text, action) => chat({ open_actions: [action] }).say(text, "cancellation");
    expect((await say("cancel my refund", waiting)).withdraw).toEqual([waiting.id]);
    expect(await say("cancel my refund", { ...waiting, state: "committing" })).not.toHaveProperty("withdraw");
  });

  test.each([
    ["more than was ordered", [curry(5)]],
    ["an item that is not in the order", [{ item: "lobster", quantity: 1 }]],
  ])("of %s is refused", async (_, lines) => expect(await refund("6002", lines)).toMatchObject({ status: "refused" }));

  test.each([
    ["of a cash order", "6003", {}],
    ["past the window", "6004", {}],
    ["on a backend without keys", "6002", { OPS_ORDER_CARE_MAPPING: "sample-keyless" }],
  ])("%s goes to a person", async (_, id, env) => {
    const outcome = await chat({}, agentWith(env)).say(`order ${id} is missing one green curry`, "missing_item");
    expect(outcome).toMatchObject({ type: "handoff", to: "person", text: expect.stringContaining(id) });
  });
});

describe("a note", () => {
  async function backendWith(note) {
    const order = { customer_id: "c-1003", status: "placed", note };
    const backend = await standIn(({ path }) =>
      path === "/orders/6001" ? [200, order] : [404, { code: "no_record" }],
    );
    onTestFinished(backend.stop);
    return { ...backend, agent: agentWith({ OPS_ORDER_CARE_URL: backend.url, OPS_ORDER_CARE_MAPPING: "port" }) };
  }
  const ring = (agent) => chat({}, agent).say("Tell the rider of order 6001 to ring twice", "delivery_note");

  test.each([null, ""])("is the whole note if the backend gives %j", async (none) =>
    expect((await ring((await backendWith(none)).agent)).proposal.payload).toMatchObject({
      note: "ring twice",
      old_note: "",
    }),
  );

  test.each([undefined, { text: "Gate B" }])("never replaces one that cannot be read: %j", async (unread) => {
    const { agent, seen } = await backendWith(unread);
    expect(await ring(agent)).toMatchObject({ type: "handoff", intent: "delivery_note" });
    const proposedEarlier = await ring((await backendWith("")).agent);
    expect(await commit(actionOf(proposedEarlier), agent)).toMatchObject({ state: "stale" });
    expect(seen.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("in a plain form is added to the present one at once, and can be undone while it is still ours", async () => {
    const proposed = await chat().say("Tell the rider to ring twice", "delivery_note");
    const { note, old_note } = proposed.proposal.payload;
    expect([old_note.length > 0, note]).toEqual([true, `${old_note} / ring twice`]);
    await commit(actionOf(proposed));
    expect((await setNote("ring twice")).text).toContain("already has");
    expect((await chat().say("Tell the rider to Ring twice.", "delivery_note")).text).toContain("already has");

    const payload = { ...proposed.proposal.payload, note: old_note, old_note: note };
    expect(await commit(actionOf(proposed, { payload, undoes: "act-0" }))).toMatchObject({ state: "applied" });
    expect(await commit(actionOf(proposed, { payload, undoes: "act-0" }))).toMatchObject({ state: "stale" });
  });

  test("that is taken back straight away is removed after a yes, and the order is left alone", async () => {
    const proposed = await chat().say("Tell the rider to ring twice", "delivery_note");
    await commit(actionOf(proposed));
    const offered = { state: proposed.state, question: { choices: [{ value: "undo", label: "Undo" }] } };
    const asked = await chat(offered).say("never mind");
    expect([asked.text, valuesOf(asked)]).toEqual([expect.stringContaining("“ring twice”"), ["yes", "no"]]);
    const { proposal } = await chat({ state: asked.state }).pick("yes");
    expect(proposal).toMatchObject({ kind: "order.set_note", payload: { order_id: "6001", note: "No cutlery." } });
    expect(await chat(offered).say("never mind, cancel the order")).toMatchObject({ type: "handoff" });
  });

  /** The chat after a note was written for 4823, one of a customer's two open orders. */
  async function afterNote() {
    const agent = agentWith({}, { ...customer, id: "c-1001" });
    const { state } = await chat({}, agent).say("#4823 tell the rider to call me", "delivery_note");
    return chat({ state, question: { choices: [{ value: "undo", label: "Undo" }] } }, agent);
  }

  test.each([
    ["and don't ring the bell", "delivery_note"],
    ["the baby is sleeping", "unknown"],
    ["when he arrives", "unknown"],
    ["ลิฟต์เสีย", "unknown"],
    ["081-234-5678", undefined],
    ["4455", undefined],
    ["Unit 22/107", undefined],
    ["รหัส 7788", undefined],
  ])("that goes on with %j after it was written has that read back for the same order", async (text, intent) => {
    const asked = await (await afterNote()).say(text, intent);
    expect(asked.text).toContain(`order 4823?\n“${text}”`);
  });

  test.each([
    ["ok", "unknown"],
    ["👍", "unknown"],
    ["what's the weather?", "unknown"],
    ["thanks", "thanks"],
    ["4821", undefined],
    ["and 4821", undefined],
    ["order 9999", undefined],
    ["cancel 9999", undefined],
    ["the food is cold", undefined],
  ])("does not go on with %j", async (text, intent) =>
    expect(JSON.stringify(await (await afterNote()).say(text, intent))).not.toContain("pass this on"),
  );

  test.each([
    ["just knock once", "leave it at the door, just knock once"],
    ["sorry, the lift is broken", "leave it at the door, sorry, the lift is broken"],
    ["แค่เคาะก็พอ", "leave it at the door, แค่เคาะก็พอ"],
    ["and tell the rider to knock", "leave it at the door, knock"],
    ["actually use the lobby", "actually use the lobby"],
  ])("that is being read back, and then gets %j, becomes %j", async (text, note) => {
    const { say, pick } = chat();
    await say("leave it at the door", "delivery_note");
    await say(text, "delivery_note");
    expect((await pick("yes")).proposal.payload.note).toBe(`No cutlery. / ${note}`);
  });

  test("is asked for if there is none, and is then read back", async () => {
    const { say, pick } = chat();
    await say("a note for the rider", "delivery_note");
    expect((await say("Blue gate, code 4455")).text).toContain("“Blue gate, code 4455”");
    expect((await pick("yes")).proposal.payload.note).toMatch(/Blue gate, code 4455$/);
  });

  test("that does not fit is never cut", async () =>
    expect(await setNote("x".repeat(500))).toMatchObject({ status: "refused" }));
});

test.each([
  ["don't cancel my order", "cancellation"],
  ["ไม่ต้องยกเลิกแล้วค่ะ", "cancellation"],
  ["I got the refund for the som tam, thanks", "missing_item"],
  ["ไม่ต้องบอกไรเดอร์นะ", "delivery_note"],
])("%s changes nothing", async (text, intent) =>
  expect(await chat().say(text, intent)).toMatchObject({ status: "answered" }),
);

test.each([
  ["it says delivered but my order never came", "missing_item"],
  ["the green curry was cold, refund it", "wrong_item"],
  ["I was charged twice", "missing_item"],
  ["ฝากบอกไรเดอร์ให้ไปส่งที่ออฟฟิศแทน", "delivery_note"],
  ["tell the rider to use a different address", "delivery_note"],
])("%s goes to a person, with the order", async (text, intent) =>
  expect(await chat().say(text, intent)).toMatchObject({ to: "person", text: expect.stringMatching(/600[12]/) }),
);

test("someone else's order is as unknown as none, by command, by number and by context", async () => {
  const stranger = agentWith({}, { kind: "customer", id: "c-9", grants: ["restaurant:r-100", "restaurant:r-200"] });
  const outcomes = [
    await cancel("6001", stranger),
    await chat({}, stranger).say("cancel order 6001", "cancellation"),
    await chat({ context: { order_id: "6001" } }, stranger).say("cancel it", "cancellation"),
  ];
  for (const outcome of outcomes)
    expect(outcome).toMatchObject({ status: "refused", text: expect.stringContaining("can't find") });
});

test("only the override on the action itself takes a write past the order's stage", async () => {
  await control.moveOrder({ id: "6001", stage: "cooking" });
  const operator = { name: "day", override: "The shop agreed." };
  const proposed = await chat({ operator: { ...operator, user_language: "en" } }).command("order.cancel", {
    order_id: "6001",
  });
  expect(await commit(actionOf(proposed, { operator: { name: "day" } }))).toMatchObject({ state: "stale" });
  expect(await commit(actionOf(proposed, { operator }))).toMatchObject({ state: "applied" });
});
