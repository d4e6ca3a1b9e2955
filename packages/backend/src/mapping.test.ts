import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SetupError } from "@ops-copilot/runtime";
import { menusPort, orderCarePort, ordersPort } from "@ops-copilot/schemas/ports";
import fc from "fast-check";
import { jwtVerify } from "jose";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Conventions, formatsOf, parseExactly } from "./formats.ts";
import { connect, describePort } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "mapping-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const ok = (body, status = 200, headers = {}) => ({ status, headers, body: JSON.stringify(body) });

function using(content, transport = async () => ok({}), port = ordersPort) {
  const prefix = `OPS_${port.name.toUpperCase().replace("-", "_")}`;
  const env = {
    [`${prefix}_URL`]: "http://backend.invalid",
    [`${prefix}_MAPPING`]: save("mapping", content),
    KEY: " s3cret\n",
  };
  return connect(port, env, transport);
}
const get = (backend, ms = 5_000) => backend.call("get_order", { order_id: "1" }, { deadline: Date.now() + ms });
const minimal = "operations:\n  get_order:\n    path: /o/{order_id}\n";
const formats = (conventions) => formatsOf(Conventions.parse(conventions));

test.each([
  ["a byte-order mark and CRLF", `\ufeff${minimal.replaceAll("\n", "\r\n")}`],
  ["bare carriage returns", minimal.replaceAll("\n", "\r")],
  [
    "comments with no space",
    "operations: #all\n  get_order:\n    path: /o/{order_id} #{order_id} is ours\n    query: {} #2\n",
  ],
  ["JSON with tabs", JSON.stringify({ operations: { get_order: { path: "/o/{order_id}" } } }, null, "\t")],
])("a file with %s reads like a clean one", (_, content) => {
  expect(using(content).mapping).toEqual(using(minimal).mapping);
});

test.each([
  [Buffer.from(`\ufeff${minimal}`, "utf16le"), /save it as UTF-8/],
  ["", /operations/],
  ["operations: {}", /get_order is missing/],
  [`${minimal}  get_odrer: {path: /x}`, /get_odrer: must be one of/],
  [`${minimal}    response: {eta: x}`, /response.eta: is not a field of the port/],
  [`${minimal}    response: {status: "a..b"}`, /response.status: .* not a JMESPath/],
  [`${minimal}    query: {id: "{order}"}`, /there is no \{order\} here, only order_id/],
  [`${minimal}    query:\n      id: {order_id}`, /needs quotes/],
  [`${minimal}    query:\n      memo: order #{order_id}`, /line 5: this # starts a comment/],
  [`${minimal}money:\u00a0baht\ntime: iso8601`, /line 4: a no-break space/],
  [`${minimal}statuses: {1: cookng}`, /statuses.1: must be one of placed/],
  [`${minimal}auth: {type: bearer, token: hunter2}`, /never the secret itself/],
  [`${minimal}auth: {type: bearer, token: {env: UNSET}}`, /the variable UNSET/],
  [`${minimal}auth: {type: bearer, token: "hunter2`, /at line 4/],
])("a wrong mapping is refused with its cause: %#", (content, cause) => {
  expect(() => using(content)).toThrow(SetupError);
  expect(() => using(content)).toThrow(cause);
  expect(() => using(content)).not.toThrow(/hunter2/);
});

test("a mapping cannot claim idempotency keys that it does not send", () => {
  const content = "abilities: {idempotency_keys: true}\noperations:\n  get_menu: {path: /m}\n  set_prices: {path: /p}";
  expect(() => using(content, undefined, menusPort)).toThrow(/set_prices: must send \{key\}/);
});

const writing = (operation, port = menusPort) =>
  using(`operations:\n  ${port.required}: {path: /read}\n  ${operation}`, undefined, port);

test.each([
  ["set_prices: {path: '/p/{restaurant_id}'}", "{item} and {price}"],
  ["set_prices: {path: /p, body: {rows: {$each: changes, sku: '{item}', price: price}}}", "{price}"],
  ["set_prices: {path: /p, body: {ids: '{changes[].item}'}, response: {item: price}}", "{price}"],
  ["set_availability: {path: '/p/{changes[0].item}'}", "{available}"],
  ["set_status: {path: /p}", "{state}"],
  ["cancel_order: {path: /void}", "{order_id}", orderCarePort],
  ["refund_items: {path: '/o/{order_id}'}", "{amount} or {quantity}", orderCarePort],
  ["set_note: {path: '/o/{order_id}', body: {}}", "{note}", orderCarePort],
])("a write that leaves out its values is refused by name: %s", (operation, missing, port = menusPort) => {
  const [name] = operation.split(":");
  expect(() => writing(operation, port)).toThrow(`operations.${name}: must send ${missing} in its body`);
});

test.each([
  "{path: '/p/{changes[0].item}/{changes[0].price}'}",
  "{path: /p, query: {sku: '{changes[0].item}'}, headers: {Price: '{changes[0].price}'}}",
  "{path: /p, query: {rows: '{to_string(changes)}'}}",
  "{path: /p, body: '{@}'}",
  "{path: /p, body: {rows: {$each: changes, row: '{@}'}}}",
  "{path: /p, body: {rows: {$each: 'changes[].[item, price]', sku: '{[0]}', baht: '{[1]}'}}}",
])("a write may carry its values anywhere: %s", (route) => {
  const sent = writing(`set_prices: ${route}`).preview("set_prices", { changes: [{ item: "tea", price: 4500 }] });
  expect(sent).toMatch(/tea.*4500/);
});

test("secrets come from a variable or a file, and a long number in the mapping stays exact", async () => {
  const transport = vi.fn(async () => ok({}));
  await get(
    using(`${minimal}auth: {type: bearer, token: {env: KEY}}\nheaders: {Shop: 9007199254740993123}`, transport),
  );
  await get(
    using(`${minimal}auth: {type: header, name: X-Key, value: {file: ${save("key", "\ufeffk\r\n")}}}`, transport),
  );
  expect(transport.mock.calls.map(([{ headers }]) => headers)).toMatchObject([
    { authorization: "Bearer s3cret", shop: "9007199254740993123" },
    { "x-key": "k" },
  ]);
});

const oauth = `${minimal}auth: {type: oauth2, token_url: "http://auth.invalid/t", client_id: {env: KEY}, client_secret: {env: KEY}}`;

test("a revoked access token is replaced", async () => {
  let issued = 0;
  const backend = using(oauth, async ({ path, headers }) =>
    path === "/t" ? ok({ access_token: `t${++issued}` }) : ok({}, headers.authorization === "Bearer t2" ? 200 : 401),
  );
  expect([await get(backend), await get(backend), issued]).toEqual([{}, {}, 2]);
});

test.each([
  ["RS256", "client_credentials", "client_assertion", generateKeyPairSync("rsa", { modulusLength: 2048 })],
  ["ES256", "jwt_bearer", "assertion", generateKeyPairSync("ec", { namedCurve: "P-256" })],
])("a JWT signed with %s gets a token by %s", async (algorithm, grant, field, { privateKey, publicKey }) => {
  const file = save("key.pem", privateKey.export({ type: "pkcs8", format: "pem" }));
  const auth = {
    type: "oauth2_jwt",
    token_url: "http://auth.invalid/t",
    client_id: { env: "KEY" },
    private_key: { file },
    grant,
  };
  const content = (algorithm) => `${minimal}auth: ${JSON.stringify({ ...auth, algorithm })}`;
  const backend = using(content(algorithm), async ({ path, headers, body }) => {
    if (path !== "/t") return ok({ with: headers.authorization });
    const claims = { issuer: "s3cret", subject: "s3cret", audience: auth.token_url, requiredClaims: ["exp", "jti"] };
    await jwtVerify(new URLSearchParams(body).get(field), publicKey, claims);
    return ok({ access_token: "t" });
  });
  expect(await get(backend)).toEqual({ with: "Bearer t" });
  expect(() => using(content(algorithm === "RS256" ? "ES256" : "RS256"))).toThrow(/must hold a PEM private key/);
});

test("a budget counts every try on every port, and leaves two thirds to people who wait", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const budget = "budget: {requests: 9, per_seconds: 60}";
  const transport = vi.fn(async ({ path }) => ok({}, path === "/m" ? 500 : 200));
  const orders = using(minimal + budget, transport);
  const menus = using(`operations: {get_menu: {path: /m}}\n${budget}`, transport, menusPort);
  async function served(calls, background) {
    const bounds = { deadline: Date.now() + 5_000, background };
    const all = Array.from({ length: calls }, () => orders.call("get_order", { order_id: "1" }, bounds));
    return (await Promise.allSettled(all)).filter(({ status }) => status === "fulfilled").length;
  }

  expect(await served(20, true)).toBe(3);
  await expect(menus.call("get_menu", {}, { deadline: Date.now() + 5_000 })).rejects.toMatchObject({
    details: { attempts: 3 },
  });
  expect([await served(20, false), transport.mock.calls.length]).toEqual([3, 9]);
  await expect(get(orders)).rejects.toMatchObject({
    type: "rate_limited",
    details: { retry_after: 62 },
    traits: { untaken: true },
  });
  vi.advanceTimersByTime(62_000);
  expect(await served(20, false)).toBe(9);
});

function readOrder(fields, content = minimal) {
  const { read, operations } = using(content);
  const warn = vi.fn();
  return { order: read(operations.get_order.output, { customer_id: "c", status: "cooking", ...fields }, warn), warn };
}

const line = { item: "a", quantity: 1, price: 100 };

test.each([
  ["eta_at", "2570-01-04T12:00:00+07:00"],
  ["eta_at", ""],
  ["eta_minutes", ""],
  ["promised_at", "0001-01-01T00:00:00Z"],
  ["promised_at", "1970-01-01T00:00:00Z"],
  ["promised_at", "9999-12-31T23:59:59Z"],
  ["last_event_at", new Date(Date.now() + 30 * 86_400_000).toISOString()],
  ["events", [{ status: "delivered", at: "soon" }]],
  ["total", 123.456],
  ["refundable", -1],
  ["lines", [line, { ...line, item: "b", price: 60.125 }]],
  ["lines", [line, line]],
])("an unreadable %s is lost alone, with a warning: %j", (field, value) => {
  const { order, warn } = readOrder({ [field]: value });
  expect(order).toEqual({ customer_id: "c", status: "cooking" });
  expect(warn.mock.calls).toEqual([[expect.stringContaining(field)]]);
});

test("an unreadable figure is missing, never zero", () => {
  expect(readOrder({ lines: [{ ...line, refunded_quantity: "n/a" }] }).order.lines).toEqual([line]);
});

test("an unreadable item is lost alone, but a menu with no readable item is not an empty one", () => {
  const { read, operations } = using("money: baht\noperations: {get_menu: {path: /m}}", undefined, menusPort);
  const item = (id, price, cost) => ({ id, price, cost, available: true });
  const itemsOf = (...items) => read(operations.get_menu.output, { items }).items;
  expect(itemsOf(item("a", 60.125, "x"), item("b", 60, "n/a"), null, item("c", 1, 1))).toEqual([
    item("b", 6000),
    item("c", 100, 100),
  ]);
  expect(() => itemsOf(item("a", 60.125))).toThrow(/items.0.price/);
});

test("each field may have its own time format, and an expression that fails loses only its field", async () => {
  const response = {
    eta_at: "from_epoch_seconds(a)",
    promised_at: "from_epoch_milliseconds(b)",
    last_event_at: "from_epoch_seconds(none)",
    total: "abs(c)",
  };
  const at = Math.floor(Date.now() / 1000) * 1000;
  const backend = using(`${minimal}    response: ${JSON.stringify(response)}`, async () =>
    ok({ a: at / 1000, b: String(at), c: "free" }),
  );
  expect(backend.read(backend.operations.get_order.output, await get(backend))).toEqual({
    eta_at: at,
    promised_at: at,
  });
});

test("a silent token server is a timeout that sent nothing", async () => {
  await expect(
    get(
      using(oauth, () => new Promise(() => {})),
      20,
    ),
  ).rejects.toMatchObject({ type: "timeout", traits: { untaken: true } });
});

test("a rule can read a 200 as a fault, and a field can come from a header", async () => {
  const content = `${minimal}    response: {status: {$header: X-State}}\nerrors: [{when: "length(errors) > \`0\`", means: wait, retry_after: "errors[0].wait"}]`;
  expect(await get(using(content, async () => ok({}, 200, { "x-state": "cooking" })))).toEqual({ status: "cooking" });
  await expect(get(using(content, async () => ok({ errors: [{ wait: 4 }] })))).rejects.toMatchObject({
    type: "rate_limited",
    details: { retry_after: 4 },
  });
});

test("every amount survives the trip to baht and back", () => {
  const property = fc.property(fc.nat(1e9), fc.constantFrom("satang", "baht", "baht_text"), (satang, money) => {
    const { Money, writeMoney } = formats({ money });
    return Money.parse(parseExactly(JSON.stringify(writeMoney(satang)))) === satang;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(["1,200", "1.005", "-1", "", "1e3"])("%j is not guessed at as baht", (text) => {
  expect(formats({ money: "baht" }).Money.safeParse(text).success).toBe(false);
});

test("a time with no zone, or in the wrong unit, is not guessed at", () => {
  const ms = Date.UTC(2027, 0, 2, 10);
  expect(formats({ utc_offset: "+07:00" }).Time.parse("2027-01-02 17:00:00")).toBe(ms);
  expect(formats({ utc_offset: "+07:00" }).Time.parse("2027-01-02T10:00:00.000000Z")).toBe(ms);
  expect(formats({}).Time.safeParse("2027-01-02T17:00:00").success).toBe(false);
  expect(formats({ time: "epoch_seconds" }).Time.safeParse(ms).success).toBe(false);
  expect(formats({ time: "epoch_milliseconds" }).Time.safeParse(ms / 1000).success).toBe(false);
});

test("long numbers become text, and digits inside text are left alone", () => {
  expect(parseExactly('{"a":9007199254740993123,"b":"x\\" 9007199254740993123","c":0.12345678901234566}')).toEqual({
    a: "9007199254740993123",
    b: 'x" 9007199254740993123',
    c: 0.12345678901234566,
  });
});

test("the published ports describe what is sent and read", () => {
  const [orders, menus] = [ordersPort, menusPort].map(describePort);
  const schemaOf = ({ content }) => content["application/json"].schema;
  expect(schemaOf(orders.paths["/orders/{order_id}"].get.responses[200]).properties).toHaveProperty("eta_minutes");
  expect(schemaOf(menus.paths["/restaurants/{restaurant_id}/prices"].post.requestBody).required).toEqual([
    "key",
    "changes",
  ]);
});
