import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AgentCard, ListTasksRequest, ListTasksResponse, SendMessageRequest, Task } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { memoryBus } from "@ops-copilot/bus";
import { startCoordinator } from "@ops-copilot/coordinator";
import { request } from "undici";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { customer, eventually, merchant, otherCustomer, overHttp, testSettings } from "../support/http.ts";
import { openTestDatabase, scratchDir, startSystem } from "../support/system.ts";

const ORDER = "where is order 4821";
const PRICE = "change Pad Thai to 90 baht";
const HUMAN = "I want to talk to a real person";
const settings = {
  ...testSettings,
  OPS_TOKENS: `${testSettings.OPS_TOKENS},caller:rival:rival`,
  OPS_LOG_LEVEL: "silent",
};
const dir = scratchDir();

let system, database, second;
beforeAll(async () => {
  const bus = memoryBus();
  database = await openTestDatabase();
  system = await startSystem(settings, { bus, database });
  // It has seen none of the first one's steps, as after a restart. It also stands behind a proxy, with an added agent.
  const manifest = join(dir.path, "tips.json");
  const intents = { tip_rider: { description: "Tip the rider.", examples: ["tip 20 baht"] } };
  const deadline_ms = { plain: 1_000, model: 1_000 };
  writeFileSync(
    manifest,
    JSON.stringify({ name: "tips", description: "Tips.", role: "owner", serves: ["customer"], deadline_ms, intents }),
  );
  const env = { OPS_PUBLIC_URLS: "https://ops.example.com/", OPS_AGENTS: manifest, OPS_ACTOR_REQUESTS_PER_MINUTE: "1" };
  second = await startCoordinator({ ...settings, ...env }, memoryBus(), database);
});
afterEach(() => system.sample.reset());
afterAll(async () => {
  await Promise.all([second?.stop(), system?.stop()]);
  await database?.close();
  dir.stop();
});

const headersOf = (token, actor) => ({
  authorization: `Bearer ${token}`,
  ...(actor && { "ops-actor": JSON.stringify(actor) }),
});

async function post(path, body, headers = {}, url = system.url) {
  const answer = await request(url + path, {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify({ jsonrpc: "2.0", id: 1, ...body }),
    headers: {
      ...headersOf("app", customer),
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "a2a-version": "1.0",
      ...headers,
    },
  });
  return { status: answer.statusCode, headers: answer.headers, ...(await answer.body.json()) };
}

const userMessage = (said, more = {}) => ({
  messageId: randomUUID(),
  role: "ROLE_USER",
  parts: [typeof said === "string" ? { text: said } : { data: said }],
  ...more,
});

const toolCall = (text) => ({ name: "ask", arguments: { id: randomUUID(), conversation_id: randomUUID(), text } });
const DOORS = [
  ["/mcp", (text = ORDER) => ({ method: "tools/call", params: toolCall(text) })],
  ["/a2a", (text = ORDER) => ({ method: "SendMessage", params: { message: userMessage(text) } })],
];

// It runs first, because the overview counts every test's refusals.
test("each door refuses a body that is too large or no JSON, and counts each refusal once", async () => {
  for (const [path, asking] of DOORS) {
    expect((await post(path, asking("x".repeat(300_000)))).status).toBe(413);
    expect(await post(path, "{")).toMatchObject({ status: 400, error: { code: -32700 } });
    expect(JSON.stringify(await post(path, asking(" ")))).toContain("must not be blank");
    expect(JSON.stringify(await post(path, asking(), { "ops-actor": "{" }))).toContain("Ops-Actor");
  }
  async function refusals() {
    const { minutes } = (await system.call("viewer", "GET", "/v1/overview")).body;
    return minutes.reduce((sum, { refused }) => sum + refused, 0);
  }
  await expect.poll(refusals, { timeout: 10_000 }).toBe(4 * DOORS.length);
});

describe.each(["legacy", { pin: "2026-07-28" }])("MCP, with the official client in mode %j", (mode) => {
  async function connect(token, actor?) {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const requestInit = { headers: headersOf(token, actor) };
    await client.connect(new StreamableHTTPClientTransport(new URL(`${system.url}/mcp`), { requestInit }));
    const conversation_id = randomUUID();
    const call = (name, input = {}) => client.callTool({ name, arguments: input });
    const read = async (name, input?) => (await call(name, input)).structuredContent;
    const ask = (text, more = {}) => call("ask", { id: randomUUID(), conversation_id, text, ...more });
    return { client, conversation_id, call, read, ask };
  }

  test("each role lists and calls only its own tools", async () => {
    const namesFor = async (token) => (await (await connect(token)).client.listTools()).tools.map(({ name }) => name);
    const [forCallers, forViewers] = [
      ["ask", "get_updates"],
      ["find_conversations", "read_timeline", "list_waiting"],
    ];
    expect(await namesFor("app")).toEqual(forCallers);
    expect(await namesFor("viewer")).toEqual(forViewers);
    expect(await namesFor("day")).toEqual(forViewers);
    expect(await namesFor("admin")).toEqual([...forCallers, ...forViewers]);
    await expect((await connect("viewer", customer)).ask(ORDER)).rejects.toThrow("has no tool ask");
    await expect((await connect("app", customer)).call("list_waiting")).rejects.toThrow("has no tool");
  });

  test("ask gives the response that the HTTP API gives, once for each id", async () => {
    const { ask, conversation_id } = await connect("app", customer);
    const first = await ask(ORDER, { id: "one" });
    expect(first.structuredContent).toMatchObject({ status: "answered", results: [{ data: { order_id: "4821" } }] });
    expect(JSON.parse(first.content[0].text)).toEqual(first.structuredContent);
    expect(await ask(ORDER, { id: "one" })).toEqual(first);
    expect(await system.chat(customer, conversation_id).ask(ORDER, { id: "one" })).toEqual(first.structuredContent);
    expect(await ask("other words", { id: "one" })).toMatchObject({ isError: true });
    expect((await ask("ก".repeat(6_000))).content[0].text).toContain("over 16384 bytes");
  });

  test("a trace in `_meta` goes on", async () => {
    const { client, conversation_id } = await connect("app", customer);
    const trace = randomUUID().replaceAll("-", "");
    const _meta = { traceparent: `00-${trace}-00f067aa0ba902b7-01` };
    const result = await client.callTool({
      name: "ask",
      arguments: { id: "one", conversation_id, text: ORDER },
      _meta,
    });
    expect(result.structuredContent.trace_id).toBe(trace);
  });

  test("only the header chooses the actor", async () => {
    const { structuredContent } = await (await connect("app", otherCustomer)).ask(ORDER, { actor: customer });
    expect(structuredContent.results[0].data.found).toBe(false);
    for (const actor of [undefined, { kind: "admin", id: "me" }]) {
      const { isError, content } = await (await connect("app", actor)).ask(ORDER, { actor: customer });
      expect([isError, content[0].text]).toEqual([true, expect.stringMatching(/^Ops-Actor/)]);
    }
  });

  test("a model answers a question by its choices", async () => {
    const { ask } = await connect("app", customer);
    const { status, question } = (await ask("hmm")).structuredContent;
    expect(status).toBe("needs_input");
    const answer = { question: question.id, values: ["order_status"] };
    expect((await ask(undefined, { answer })).structuredContent.owner).toBe("customer-support");
  });

  test("a viewer sees a change wait, and only its own caller and actor hear the outcome", async () => {
    const shop = await connect("app", merchant);
    const { conversation_id } = shop;
    const [action] = (await shop.ask(PRICE)).structuredContent.actions;
    const viewer = await connect("viewer");
    expect((await viewer.read("list_waiting")).pending_actions.items.map(({ id }) => id)).toContain(action.id);
    expect((await viewer.read("find_conversations", { q: conversation_id })).items).toMatchObject([
      { conversation_id },
    ]);
    const timeline = await system.call("viewer", "GET", `/v1/conversations/${conversation_id}?limit=2`);
    expect(await viewer.read("read_timeline", { conversation_id, limit: 2 })).toEqual(timeline.body);
    expect(await viewer.call("read_timeline", { conversation_id: "../cases?" })).toMatchObject({ isError: true });

    const { items, next } = await shop.read("get_updates", { conversation_id });
    expect(items).toEqual([]);
    await system.approve(action);
    await system.chat(merchant, conversation_id).news("committed");
    const news = await shop.read("get_updates", { conversation_id, after: next });
    expect(news.items).toMatchObject([{ actions: [{ id: action.id, state: "committed" }] }]);
    expect((await shop.read("get_updates", { conversation_id, after: news.next })).items).toEqual([]);

    for (const stranger of [await connect("rival", merchant), await connect("app", customer)]) {
      expect((await stranger.call("get_updates", { conversation_id })).content[0].text).toContain("no such");
      const repeat = await stranger.ask(PRICE, { conversation_id, id: news.items[0].in_reply_to });
      expect(repeat.structuredContent).toMatchObject({ status: "refused", actions: [] });
    }
  });
});

describe("A2A, with the official client", () => {
  async function connect(token, actor, url = system.url) {
    const card = await (await fetch(`${url}/.well-known/agent-card.json`)).json();
    card.supportedInterfaces[0].url = `${url}/a2a`;
    const factory = new ClientFactory();
    const client = await (url === system.url ? factory.createFromUrl(url) : factory.createFromAgentCard(card));
    const options = { serviceParameters: headersOf(token, actor) };
    const get = async ({ id }) => Task.toJSON(await client.getTask({ id }, options));
    return {
      get,
      send: async (said, more?, configuration?) =>
        Task.toJSON(
          await client.sendMessage(
            SendMessageRequest.fromJSON({ message: userMessage(said, more), configuration }),
            options,
          ),
        ),
      cancel: async ({ id }) => Task.toJSON(await client.cancelTask({ id }, options)),
      list: async (query) =>
        ListTasksResponse.toJSON(await client.listTasks(ListTasksRequest.fromJSON(query), options)),
      until: (task, state) =>
        eventually(async () => {
          const now = await get(task);
          return stateOf(now) === state && now;
        }, 10_000),
    };
  }
  const stateOf = ({ status }) => status.state.replace("TASK_STATE_", "");
  const responseIn = ({ artifacts, status }) => (artifacts?.[0] ?? status.message).parts[1].data;
  const named = (name) => expect.objectContaining({ name });

  test("the card lists the deployed agents' intents, at the address that callers use", async () => {
    const read = (url, headers = {}) => request(`${url}/.well-known/agent-card.json`, { headers });
    const answer = await read(system.url);
    const card = await answer.body.json();
    expect(card.supportedInterfaces[0].url).toBe(`${system.url}/a2a`);
    expect(AgentCard.fromJSON(card).securitySchemes.bearer.scheme.$case).toBe("httpAuthSecurityScheme");
    expect(card.skills.map(({ id }) => id)).toEqual(expect.arrayContaining(["order_status", "cancellation"]));
    expect(answer.headers["cache-control"]).toContain("max-age=");
    expect((await read(system.url, { "if-none-match": answer.headers.etag })).statusCode).toBe(304);
    expect((await read(system.url, { host: "evil.example" })).statusCode).toBe(403);

    const other = await (await read(second.url)).body.json();
    expect(other.supportedInterfaces[0].url).toBe("https://ops.example.com/a2a");
    expect(other.skills.map(({ id }) => id)).toContain("tip_rider");
    expect(other.skills.map(({ id }) => id)).not.toContain("cancellation");
  });

  test.each([randomUUID(), "ข้อความ ~ 1".repeat(30)])(
    "a message is one task, however often it is sent",
    async (messageId) => {
      const { send, get, cancel } = await connect("app", customer);
      const task = await send(ORDER, { messageId });
      expect([stateOf(task), responseIn(task).results[0].data.order_id]).toEqual(["COMPLETED", "4821"]);
      expect(await send(ORDER, { messageId })).toEqual(task);
      expect(await get(task)).toMatchObject(task);
      expect(await system.chat(customer, task.contextId).items()).toHaveLength(1);
      await expect(send("other words", { messageId })).rejects.toThrow("already used");
      await expect(send(ORDER, { taskId: task.id })).rejects.toEqual(named("UnsupportedOperationError"));
      await expect(cancel(task)).rejects.toEqual(named("TaskNotCancelableError"));
    },
  );

  test("a question is answered in its task, and a wrong choice leaves it open", async () => {
    const { send, get } = await connect("app", customer);
    const asked = await send("hmm");
    expect(stateOf(asked)).toBe("INPUT_REQUIRED");
    const answering = (value) => ({ answer: { question: responseIn(asked).question.id, values: [value] } });
    await expect(send(answering("nonsense"), { taskId: asked.id })).rejects.toThrow("answer.values");
    await expect(send("1", { taskId: asked.id, contextId: "another" })).rejects.toThrow("contextId");
    expect(stateOf(await get(asked))).toBe("INPUT_REQUIRED");

    const ids = { taskId: asked.id, messageId: "reply" };
    const answered = await send(answering("order_status"), ids);
    expect([answered.id, stateOf(answered)]).toEqual([asked.id, "COMPLETED"]);
    expect(answered.history.at(-2)).toMatchObject({ messageId: "reply", role: "ROLE_USER" });
    expect(await send(answering("order_status"), ids)).toEqual(answered);
  });

  test("a question ends when it is cancelled, or when its context moves on", async () => {
    const { send, get, cancel, list } = await connect("app", customer);
    const passed = await send("hmm");
    const { contextId } = passed;
    const done = await send(ORDER, { contextId });
    const cancelled = await send("hmm", { contextId });
    expect([await get(passed), await cancel(cancelled), await cancel(cancelled)].map(stateOf)).toEqual(
      Array(3).fill("CANCELED"),
    );
    const answer = { question: responseIn(cancelled).question.id, values: ["order_status"] };
    const late = await send({ answer }, { contextId });
    expect(stateOf(late)).toBe("REJECTED");

    const page = await list({ contextId, pageSize: 3 });
    const rest = await list({ contextId, pageToken: page.nextPageToken });
    expect([...page.tasks, ...rest.tasks].map(({ id }) => id)).toEqual(
      [late, cancelled, done, passed].map(({ id }) => id),
    );
    expect((await list({ contextId, status: "TASK_STATE_COMPLETED" })).tasks).toMatchObject([{ id: done.id }]);
  });

  test("a change that awaits approval finishes later, on any replica", async () => {
    const { send } = await connect("app", merchant);
    const elsewhere = await connect("app", merchant, second.url);
    const task = await send(PRICE);
    await send("show my menu", { contextId: task.contextId });
    expect([task, await elsewhere.get(task)].map(stateOf)).toEqual(["WORKING", "WORKING"]);
    await system.approve(responseIn(task).actions[0]);
    expect(responseIn(await elsewhere.until(task, "COMPLETED")).actions[0].state).toBe("committed");
  });

  test("a change can be rejected, replaced or cancelled, and none of them is written", async () => {
    const { send, get, cancel } = await connect("app", merchant);
    const rejected = await send(PRICE);
    const { id, hash } = responseIn(rejected).actions[0];
    await system.call("day", "POST", `/v1/actions/${id}/reject`, { hash, reason: "Too dear." });
    const replaced = await send(PRICE);
    const cancelled = await send("change Pad Thai to 95 baht");
    expect([await get(rejected), await get(replaced), await cancel(cancelled)].map(stateOf)).toEqual([
      "REJECTED",
      "CANCELED",
      "CANCELED",
    ]);
    expect((await system.approve(responseIn(cancelled).actions[0])).status).toBe(409);
    expect(await system.sample.writes()).toEqual([]);
  });

  test("work under way and a watch can be cancelled, but not a write", async () => {
    const { send, cancel, get } = await connect("app", customer);
    const watching = (order_id) => ({ command: { name: "order.watch", input: { order_id } } });
    const watch = await send(watching("4821"));
    const kept = await send(watching("4823"), { contextId: watch.contextId });
    expect([await cancel(watch), await get(kept)].map(stateOf)).toEqual(["CANCELED", "WORKING"]);

    await system.sample.fault({ kind: "slow", area: "tracking" });
    const running = await send(ORDER, {}, { returnImmediately: true });
    expect([running, await cancel(running)].map(stateOf)).toEqual(["WORKING", "CANCELED"]);

    const shop = await connect("app", merchant);
    const change = await shop.send(PRICE);
    await system.sample.fault({ kind: "held", area: "menu_write", times: 1 });
    await system.approve(responseIn(change).actions[0]);
    await expect(shop.cancel(change)).rejects.toEqual(named("TaskNotCancelableError"));
    await eventually(async () => {
      await system.sample.release();
      return stateOf(await shop.get(change)) === "COMPLETED";
    });
  });

  test("a task with a person carries their replies, and ends when they close the case", async () => {
    const { send, get, cancel } = await connect("app", customer);
    const first = await send(HUMAN);
    const act = (move, body?) => system.call("day", "POST", `/v1/cases/${first.contextId}/${move}`, body);
    await act("claim");
    const later = await send("are you there?", { contextId: first.contextId });
    await act("note", { text: "A private note." });
    await act("reply", { text: "I am here." });
    await expect(cancel(first)).rejects.toEqual(named("TaskNotCancelableError"));
    for (const task of [await get(first), await get(later)]) {
      expect([stateOf(task), responseIn(task).text]).toEqual(["WORKING", "I am here."]);
      expect(JSON.stringify(task)).not.toContain("private");
    }
    await act("release");
    expect([await get(first), await get(later)].map(stateOf)).toEqual(["COMPLETED", "COMPLETED"]);
  });

  test("no other caller or actor can read, join or cancel a task, and an erased one is gone", async () => {
    const author = { ...merchant, id: randomUUID() };
    const own = await connect("app", author);
    const task = await own.send(PRICE, { messageId: "shared" });
    const { contextId } = task;
    for (const { get, cancel, send, list } of [await connect("rival", author), await connect("app", merchant)]) {
      for (const attempt of [get, cancel, ({ id }) => send("never mind", { taskId: id })])
        await expect(attempt(task)).rejects.toEqual(named("TaskNotFoundError"));
      await expect(send(PRICE, { contextId, messageId: "shared" })).rejects.toThrow("someone else");
      expect((await list({ contextId })).tasks ?? []).toEqual([]);
      expect((await send("show my menu", { messageId: "shared" })).contextId).not.toBe(contextId);
    }
    expect(stateOf(await own.get(task))).toBe("WORKING");
    expect((await system.call("admin", "DELETE", `/v1/actors/merchant/${author.id}`)).status).toBe(200);
    await expect(own.get(task)).rejects.toEqual(named("TaskNotFoundError"));
  });

  const sending = (more) => ({ method: "SendMessage", params: { message: userMessage(ORDER, more) } });
  test.each([
    ["no version", sending(), { "a2a-version": "" }, -32009],
    ["an old version", sending(), { "a2a-version": "0.3" }, -32009],
    ["a form's content type", sending(), { "content-type": "text/plain" }, -32005],
    ["a file's bytes", sending({ parts: [{ raw: "AAAA" }] }), {}, -32005],
    ["no actor", sending(), { "ops-actor": "" }, -32602],
    ["no message id", sending({ messageId: "" }), {}, -32602],
    ["text that is no string", sending({ parts: [{ text: {} }] }), {}, -32602],
    ["a null part", sending({ parts: [null] }), {}, -32602],
    ["an unknown task", { method: "GetTask", params: { id: "\u0000" } }, {}, -32001],
    ["a stream", { ...sending(), method: "SendStreamingMessage" }, {}, -32004],
    ["a push", { method: "CreateTaskPushNotificationConfig", params: {} }, {}, -32003],
    ["an unknown method", { method: "constructor", params: {} }, {}, -32601],
  ])("%s is refused", async (_, body, headers, code) => {
    expect((await post("/a2a", body, headers)).error.code).toBe(code);
  });
});

describe.each(DOORS)("the guards of %s", (path, asking) => {
  test.each([
    [401, { authorization: "" }],
    [401, { authorization: "Bearer wrong" }],
    [403, { origin: "https://evil.example" }],
    [403, { origin: "null" }],
    [403, { origin: "http://localhost:1" }],
    [403, { host: "evil.example", origin: "http://evil.example" }],
    [403, { host: "127.0.0.1.evil.example" }],
    [403, { host: "ops.example.com" }],
    [200, { host: "localhost:8080", origin: "http://localhost:8080" }],
    [200, { host: "[::1]:8080" }],
    [200, { host: "coordinator:8080" }],
    [200, { host: "coordinator.ops.svc.cluster.local." }],
  ])("%i for %j", async (status, headers) => {
    expect((await post(path, asking(), headers)).status).toBe(status);
  });

  function begin(id, text) {
    const body = asking(text);
    if (path === "/mcp") body.params.arguments.conversation_id = id;
    else body.params.message.contextId = id;
    return post(path, body);
  }
  const openStream = (id, headers = {}) =>
    fetch(`${system.url}/v1/conversations/${id}/responses`, {
      headers: { ...headersOf("rival", undefined), accept: "text/event-stream", ...headers },
    });

  test("no other caller can use its conversation over plain HTTP, on any replica", async () => {
    const chat = system.chat(customer);
    await begin(chat.id, ORDER);
    const { in_reply_to } = await chat.ask("thanks");
    const at = `/v1/conversations/${chat.id}`;
    for (const { call } of [system, overHttp(second.url)]) {
      expect((await call("rival", "GET", `${at}/responses`)).status).toBe(404);
      expect((await call("rival", "GET", `${at}/responses?in_reply_to=${in_reply_to}`)).status).toBe(404);
      expect((await call("rival", "POST", `${at}/requests/${in_reply_to}/cancel`)).status).toBe(404);
    }
    for (const last of ["", "2.1", "99.0"])
      expect((await openStream(chat.id, { "last-event-id": last })).status).toBe(404);
    for (const request of [chat.request(ORDER), chat.request("thanks", { id: in_reply_to })]) {
      const { body } = await system.call("rival", "POST", "/v1/requests", request);
      expect(body).toMatchObject({ status: "refused", failures: [{ failure_type: "forbidden" }] });
    }
    expect(await chat.items()).toHaveLength(2);
  });

  test.each(["", "2.0"])("another caller's stream from %j ends when the conversation begins", async (last) => {
    const id = randomUUID();
    const heard: string[] = [];
    const { body } = await openStream(id, { "last-event-id": last });
    const sink = new WritableStream({ write: (text) => void heard.push(text) });
    const ended = body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(sink)
      .catch(() => {});
    await begin(id, ORDER);
    await ended;
    expect(heard.join("")).not.toContain("data:");
  });

  test("a conversation that was begun over plain HTTP stays shared", async () => {
    const chat = system.chat(customer);
    await chat.ask(ORDER);
    await begin(chat.id, "thanks");
    expect((await system.call("rival", "POST", "/v1/requests", chat.request(ORDER))).body.status).toBe("answered");
    expect((await system.call("rival", "GET", `/v1/conversations/${chat.id}/responses`)).body.items).toHaveLength(3);
  });

  test("a public name and its origin pass once they are set", async () => {
    const statusFor = async (origin) =>
      (await post(path, { method: "ping" }, { host: "Ops.Example.com", origin }, second.url)).status;
    expect(await statusFor("https://ops.example.com")).toBe(200);
    expect(await statusFor("http://ops.example.com")).toBe(403);
  });

  test("a batch is refused", async () => {
    const batch = JSON.stringify([{ jsonrpc: "2.0", id: 1, ...asking() }]);
    expect((await post(path, batch)).error.code).toBe(-32600);
  });

  test("the caller's trace goes on", async () => {
    const trace = randomUUID().replaceAll("-", "");
    const { result } = await post(path, asking(), { traceparent: `00-${trace}-00f067aa0ba902b7-01` });
    expect(JSON.stringify(result)).toContain(`"trace_id":"${trace}"`);
  });

  test("an actor's rate limit holds, but not against an emergency", async () => {
    const headers = headersOf("app", { kind: "customer", id: randomUUID() });
    const ask = async (text) => JSON.stringify(await post(path, asking(text), headers, second.url));
    expect(await ask(HUMAN)).toContain("with_person");
    expect(await ask(HUMAN)).toMatch(/too many requests.*again in \d+ s|"status":429.*"retry-after"/);
    expect(await ask("my son can't breathe")).toContain("with_person");
  });
});
