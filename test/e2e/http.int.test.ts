import { once } from "node:events";
import { connect } from "node:net";
import { memoryBus } from "@ops-copilot/bus";
import { encodeEvent, limits } from "@ops-copilot/schemas";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { customer, eventually, merchant, otherCustomer } from "../support/http.ts";
import { openTestDatabase, startSystem } from "../support/system.ts";

const bus = memoryBus();
const database = await openTestDatabase();
const system = await startSystem({}, { bus, database });
const { call, chat } = system;
const post = (body, headers) => call("app", "POST", "/v1/requests", body, headers);
beforeEach(() => system.sample.reset());
afterAll(() => system.stop().then(database.close));

describe("tokens and roles", () => {
  test.each([
    ["wrong", "POST", "/v1/requests", 401],
    ["day", "POST", "/v1/requests", 403],
    ["app", "GET", "/v1/actions", 403],
    ["app", "POST", "/v1/actions/a/approve", 403],
    ["viewer", "POST", "/v1/actions/a/approve", 403],
    ["day", "PUT", "/v1/switches/no_model", 403],
    ["day", "GET", "/v1/actions?state=&conversation_id=", 200],
    ["admin", "GET", "/v1/conversations/none/responses", 200],
    ["", "GET", "/readyz", 200],
  ])("%s: %s %s gives %i", async (token, method, path, status) => {
    const answer = await call(token, method, path);
    expect(answer.status).toBe(status);
    expect(answer.headers.get("content-type")).toBe(status === 200 ? "application/json" : "application/problem+json");
  });
});

describe("requests", () => {
  const valid = chat(customer).request("hello");
  test.each([
    ["{", 400, "body"],
    [`${"[".repeat(5_000)}${"]".repeat(5_000)}`, 400, "body"],
    [{ ...valid, id: "a\u0000" }, 422, "id"],
    [{ ...valid, text: "  " }, 422, "text"],
    [{ ...valid, text: undefined }, 422, "text"],
    [{ ...valid, text: undefined, command: { name: "constructor", input: {} } }, 422, "command.name"],
    [
      { ...valid, text: undefined, command: { name: "order.status", input: { order_id: "../1" } } },
      422,
      "command.input.order_id",
    ],
    [{ ...valid, text: "ก".repeat(limits.requestBytes / 3) }, 413, "text"],
    [{ ...valid, text: "x".repeat(2_000_000) }, 413, undefined],
  ])("bad input %# is refused with its field", async (body, status, field) => {
    const answer = await post(body);
    expect([answer.status, answer.body.field]).toEqual([status, field]);
  });

  test.each([
    ["wrong", 401],
    ["app", 413],
  ])("a refused caller that goes on sending is told why, and cut off (token %s)", async (token, status) => {
    const socket = connect(new URL(system.url).port, "127.0.0.1").on("error", () => {});
    socket.write(
      `POST /v1/requests HTTP/1.1\r\nhost: hub\r\nauthorization: Bearer ${token}\r\ncontent-length: 9000000000\r\n\r\n`,
    );
    const sending = setInterval(() => socket.write("x".repeat(50_000)), 10);
    const closed = new Promise((resolve) => socket.on("close", resolve)).then(() => clearInterval(sending));
    expect(String(await once(socket, "data"))).toMatch(`HTTP/1.1 ${status}`);
    await closed;
  });

  test("a query string changes nothing, and only POST asks", async () => {
    const answer = await call("app", "POST", "/v1/requests?from=chat", chat(customer).request("where is order 4821"));
    expect([answer.status, answer.body.status, answer.headers.get("cache-control")]).toEqual([
      200,
      "answered",
      "no-store",
    ]);
    expect((await call("app", "GET", "/v1/requests")).status).toBe(404);
  });

  test("a NUL, half an emoji and unknown fields fail nothing, in their own batch or beside others", async () => {
    const odd = chat(customer).request("where is my order 4821 \u0000\uD83D", { extra: 1 });
    const answers = await Promise.all([post(odd), post(chat(customer).request("where is my order 4823"))]);
    expect(answers.map(({ body }) => body.results[0].data.order_id)).toEqual(["4821", "4823"]);
  });

  test("with no number, every open order is reported", async () => {
    const orders = async (actor) =>
      (await chat(actor).ask("where is my food?")).results.map(({ data }) => data.order_id).sort();
    expect([await orders(customer), await orders(otherCustomer)]).toEqual([["4821", "4823"], ["5100"]]);
  });

  test("an id that is repeated, even at once, has one response; with other content it is refused", async () => {
    const talk = chat(customer);
    const [first, second] = await Promise.all([1, 2].map(() => talk.ask("where is order 4821", { id: "same" })));
    expect(second).toEqual(first);
    expect(await talk.ask("where is order 4823", { id: "same" })).toMatchObject({ status: "refused", results: [] });
    expect(await talk.items()).toEqual([first]);
  });

  test("another actor learns nothing from a conversation, even by repeating a request, and leaves nothing in it", async () => {
    const talk = chat(customer);
    await talk.ask("where is order 4821", { id: "same" });
    const stranger = await chat(otherCustomer, talk.id).ask("where is order 4821", { id: "same" });
    expect(stranger).toMatchObject({ status: "refused", results: [], failures: [{ failure_type: "forbidden" }] });
    expect(await talk.items()).toHaveLength(1);
  });

  test("an asynchronous request can be fetched from its Location, or cancelled", async () => {
    const accepted = await post(chat(customer).request("where is order 4821"), { prefer: "respond-async" });
    expect(accepted.status).toBe(202);
    const fetched = await eventually(
      async () => (await call("app", "GET", accepted.headers.get("location"))).body.items[0],
    );
    expect(fetched.status).toBe("answered");

    await system.sample.fault({ kind: "slow" });
    const { body } = await post(chat(customer).request("where is order 4821"), { prefer: "respond-async" });
    const cancel = () => call("app", "POST", `/v1/conversations/${body.conversation_id}/requests/${body.id}/cancel`);
    expect((await cancel()).body).toMatchObject({ status: "failed", failures: [{ failure_type: "cancelled" }] });
    expect((await cancel()).status).toBe(409);
  });

  test("the event stream is live, shows progress, and resumes after the last id", async () => {
    const talk = chat(customer);
    async function listen(headers) {
      const accept = { authorization: "Bearer app", accept: "text/event-stream", ...headers };
      const { body } = await fetch(`${system.url}/v1/conversations/${talk.id}/responses`, { headers: accept });
      return async () => {
        let text = "";
        for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
          text += chunk;
          if (/event: response\n.*\n\n/.test(text)) return text;
        }
      };
    }
    const live = await listen();
    await talk.ask("where is order 4821");
    const first = await live();
    expect(first).toContain('"stage":"working","agent":"order-tracking"');
    await talk.ask("and 4823?");
    const resumed = await (await listen({ "last-event-id": [...first.matchAll(/^id: (.+)$/gm)].at(-1)[1] }))();
    expect([resumed.includes('"order_id":"4821"'), resumed.includes('"order_id":"4823"')]).toEqual([false, true]);
    // After retention or a restore, a reader holds an id that the record has not reached.
    expect(await (await listen({ "last-event-id": "999.1" }))()).toContain('"order_id":"4821"');
  });

  test("a full replica refuses further requests with 429, still serves operators, and takes requests again", async () => {
    const small = await startSystem({ OPS_MAX_RUNNING_REQUESTS: "2" }, { database });
    await small.sample.fault({ kind: "slow" });
    const send = () =>
      small.call("app", "POST", "/v1/requests", small.chat(customer).request("where is order 4821"), {
        prefer: "respond-async",
      });
    const answers = [await send(), await send(), await send(), await small.call("day", "GET", "/v1/actions")];
    expect(answers.map(({ status }) => status)).toEqual([202, 202, 429, 200]);
    expect([answers[2].headers.get("retry-after"), answers[2].body.status]).toEqual(["1", 429]);
    await small.sample.clearFaults().then(() => small.sample.release());
    await eventually(async () => (await send()).status === 202);
    await small.stop();
  });

  test("an actor over the rate limit is told when to come back; others, and an emergency, are served", async () => {
    const limited = await startSystem({ OPS_ACTOR_REQUESTS_PER_MINUTE: "2" }, { database });
    const send = (actor, text) => limited.call("app", "POST", "/v1/requests", limited.chat(actor).request(text));
    const answers = [];
    for (const actor of [customer, customer, customer, otherCustomer]) answers.push(await send(actor, "hello"));
    answers.push(await send(customer, "allergic reaction, she can't breathe"));
    await limited.stop();
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200, 200]);
    expect(Number(answers[2].headers.get("retry-after"))).toBeGreaterThan(0);
  });
});

test("cases: emergencies first, the orders attached, one claimant, a reply, a release", async () => {
  const [refund, emergency] = [chat(customer), chat(otherCustomer)];
  expect((await refund.ask("I want a refund for order 4822")).status).toBe("with_person");
  await emergency.ask("ลูกแพ้ถั่ว หายใจไม่ออก");
  const queue = (await call("viewer", "GET", "/v1/cases")).body.items.map(({ conversation_id }) => conversation_id);
  expect(queue.filter((id) => id === refund.id || id === emergency.id)).toEqual([emergency.id, refund.id]);

  const path = `/v1/cases/${refund.id}`;
  await eventually(async () => (await call("viewer", "GET", path)).body.results.length > 0);
  expect((await call("viewer", "GET", path)).body).toMatchObject({
    reason: "refund",
    trace: expect.arrayContaining([{ type: "message", by: "user", text: "I want a refund for order 4822" }]),
    results: [{ data: { order_id: "4822", status: "delivered" } }],
  });

  const claims = await Promise.all(["day", "night"].map((operator) => call(operator, "POST", `${path}/claim`)));
  expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
  const holder = claims[0].body.claimed_by;
  await call(holder, "POST", `${path}/reply`, { text: "Refunded." });
  expect((await refund.items()).at(-1)).toMatchObject({ type: "update", owner: "person", text: "Refunded." });
  await call(holder, "POST", `${path}/release`);
  expect((await call("viewer", "GET", path)).status).toBe(404);
  expect(await refund.ask("where is order 4823")).toMatchObject({ status: "answered", owner: "customer-support" });
});

test("a conversation is found by order number, actor, request or trace id", async () => {
  const talk = chat({ kind: "customer", id: "c-found" });
  const { trace_id } = await talk.ask("where is order 7070", { id: "req-found" });
  for (const q of ["#๗๐๗๐", "c-found", "req-found", trace_id, talk.id]) {
    const { body } = await call("viewer", "GET", `/v1/conversations?q=${encodeURIComponent(q)}`);
    expect(body.items).toMatchObject([{ conversation_id: talk.id }]);
  }
});

test("a dead letter is listed with its reason, and an admin can replay it corrected", async () => {
  const talk = chat(customer);
  await bus.send([{ topic: "ops.requests", key: talk.id, value: "{oops", headers: {} }]);
  const letter = await eventually(async () => (await call("viewer", "GET", "/v1/dead-letters")).body.items[0]);
  expect(letter).toMatchObject({ reason: "the message is not valid JSON", value_base64: btoa("{oops") });
  const value = encodeEvent("request", "test", "1", talk.request("where is order 4821"));
  const replay = (token) => call(token, "POST", `/v1/dead-letters/${letter.id}/replay`, { value });
  expect([(await replay("day")).status, (await replay("admin")).status]).toEqual([403, 200]);
  expect(await eventually(async () => (await talk.items())[0])).toMatchObject({ status: "answered" });
});

test("an optional field that is null counts as absent", async () => {
  const talk = chat({ ...customer, grants: null });
  const nulls = { language: null, reply_to: null };
  expect((await talk.ask("where is order 4821", { ...nulls, command: null })).status).toBe("answered");
  const command = { name: "order.status", input: { order_id: "4821" } };
  expect((await talk.ask(command, { ...nulls, text: null })).status).toBe("answered");
  expect(await post({ ...talk.request("hello"), actor: null })).toMatchObject({
    status: 422,
    body: { field: "actor" },
  });
});

test("erasure takes the dead letters that name the actor, whatever their key, and nobody else's", async () => {
  const event = (id) => encodeEvent("request", "test", "1", { actor: { kind: "customer", id }, text: "hello" });
  const spaced = '{"actor": {"id": "c-lost", "grants": [], "kind": "customer"}, "text": "cut o';
  const values = [event("c-lost"), spaced, event("c-lost-2")];
  await bus.send(values.map((value) => ({ topic: "ops.requests", key: "other", value, headers: {} })));
  const kept = async () =>
    (await call("viewer", "GET", "/v1/dead-letters")).body.items
      .map(({ value_base64 }) => atob(value_base64))
      .filter((value) => values.includes(value));
  await eventually(async () => (await kept()).length === 3);
  await call("admin", "DELETE", "/v1/actors/customer/c-lost");
  expect(await kept()).toEqual([event("c-lost-2")]);
  await call("admin", "DELETE", "/v1/actors/customer/c-lost-2");
});

test("a switch takes effect at once, and who threw it is kept", async () => {
  const set = (on) => call("admin", "PUT", "/v1/switches/all_to_person", { on });
  await set(true);
  expect((await chat(customer).ask("where is order 4821")).status).toBe("with_person");
  expect((await set(false)).body.changes).toMatchObject([
    { on: false, by: "admin" },
    { on: true, by: "admin" },
  ]);
  expect((await chat(customer).ask("where is order 4821")).status).toBe("answered");
});

test("erasure leaves none of an actor's words, keeps who approved what, and a replay revives nothing", async () => {
  const talk = chat({ ...merchant, id: "m-gone" });
  const { actions } = await talk.ask("kindly set pad thai to 90", { id: "first" });
  await system.approve(actions[0]);
  await talk.news("committed");
  await talk.ask("kindly set fried rice to 70");
  await talk.ask("kindly never put tom yum under 130");
  expect((await call("admin", "DELETE", "/v1/actors/merchant/m-gone")).body).toEqual({ conversations: 1 });

  const tables = await database.query("select tablename from pg_tables where schemaname = 'public'");
  const dump = JSON.stringify(
    await Promise.all(tables.map(({ tablename }) => database.query(`select t::text from ${tablename} t`))),
  );
  expect(dump).not.toMatch(/kindly|m-gone/);
  const kept = (await call("viewer", "GET", `/v1/actions?conversation_id=${talk.id}`)).body.items;
  expect(kept).toMatchObject([{ state: "committed", approved: { by: "day" } }, { state: "withdrawn" }]);
  expect((await post(talk.request("kindly set pad thai to 90", { id: "first" }))).status).toBe(410);
  expect((await talk.ask("hello")).status).toBe("needs_input");
});
