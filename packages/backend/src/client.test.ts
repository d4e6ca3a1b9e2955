import { menusPort, ordersPort } from "@ops-copilot/schemas/ports";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "./index.ts";
import { standIn } from "./testing.ts";

afterEach(() => vi.useRealTimers());

const within = (ms = 5_000) => ({ deadline: Date.now() + ms });
const reply = (status, body = {}, headers = {}) => ({ status, headers, body: JSON.stringify(body) });
const get = (backend, ms, operation = "get_order") => backend.call(operation, { order_id: "1" }, within(ms));
const faultOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error,
  );

async function served(answer) {
  const server = await standIn(answer);
  onTestFinished(server.stop);
  const env = { OPS_ORDERS_URL: server.url, OPS_MENUS_URL: server.url };
  return { ...server, orders: connect(ordersPort, env), menus: connect(menusPort, env) };
}

const through = (transport) => connect(ordersPort, { OPS_ORDERS_URL: "http://orders.invalid" }, transport);
const burst = (orders, calls, ms) => Promise.all(Array.from({ length: calls }, () => faultOf(get(orders, ms))));

/** A backend that answers nothing until it is opened. */
function gated() {
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  const transport = vi.fn(() => gate.then(() => reply(200)));
  return { orders: through(transport), transport, open };
}

test("a read is tried three times, a write once, and the fault quotes nothing", async () => {
  const { orders, menus, seen, url } = await served(() => [500, { detail: "hunter2" }]);
  const fault = await faultOf(get(orders));
  expect(fault).toMatchObject({ type: "unavailable", details: { attempts: 3 } });
  expect(fault.message).not.toMatch(new RegExp(`hunter2|${url}|/orders`));
  const write = await faultOf(menus.call("set_prices", { restaurant_id: "r", key: "k", changes: [] }, within()));
  expect([write.details.attempts, write.traits.untaken, seen.length]).toEqual([1, undefined, 4]);
});

test("calls made together each get a connection, which later calls use again", async () => {
  const { orders, connections } = await served(() => [200, { status: "cooking" }]);
  for (let round = 0; round < 3; round++) expect(await burst(orders, 5)).toEqual(Array(5).fill(undefined));
  expect(connections()).toBe(5);
});

test("a call that was given up holds up no later one", async () => {
  const { orders, seen } = await served(() =>
    seen.length === 1 ? new Promise(() => {}) : [200, { status: "cooking" }],
  );
  expect(await faultOf(get(orders, 100))).toMatchObject({ type: "timeout" });
  expect(await get(orders)).toEqual({ status: "cooking" });
});

test("a passing fault is not seen by the caller", async () => {
  const { orders, seen } = await served(() => (seen.length === 1 ? [503] : [200, { status: "cooking" }]));
  expect(await get(orders)).toEqual({ status: "cooking" });
});

test.each([
  [429, "120", 120],
  [503, "9", 9],
  [429, "soon", undefined],
  [429, "Wed, 21 Oct 2015 07:28:00 GMT", 0],
])("a %s with Retry-After %s is passed up, not waited for", async (status, header, seconds) => {
  const { orders } = await served(() => [status, {}, { "retry-after": header }]);
  expect((await faultOf(get(orders))).details).toEqual({ attempts: 1, retry_after: seconds });
});

test.each([
  ["a page", 200, "<html>", "bad_response"],
  ["a huge body", 200, `"${"x".repeat(9 * 2 ** 20)}"`, "bad_response"],
  ["a redirect", 302, "", "unavailable"],
  ["a 401", 401, "", "unavailable"],
])("%s is a fault", async (_, status, body, type) => {
  const { orders, seen } = await served(() => [status, body, { location: "/elsewhere" }]);
  expect([(await faultOf(get(orders))).type, seen.length]).toEqual([type, 1]);
});

test("a closed port is known to have taken nothing", async () => {
  const { orders, stop } = await served(() => [200]);
  stop();
  expect(await faultOf(get(orders))).toMatchObject({ type: "unavailable", traits: { untaken: true } });
});

test("silence ends at the deadline, and nothing is sent past it", async () => {
  const { orders, seen } = await served(() => new Promise(() => {}));
  expect(await faultOf(get(orders, -1))).toMatchObject({ type: "timeout", traits: { untaken: true } });
  expect(seen).toEqual([]);
  expect(await faultOf(get(orders, 50))).toMatchObject({ type: "timeout", traits: { untaken: false } });
});

test("values in a URL stay data", async () => {
  const { orders, seen } = await served(() => [200, {}]);
  await orders.call("get_order", { order_id: "../a?b#c%2e ก" }, within());
  await orders.call("list_orders", { customer_id: "c&limit=9", limit: 1 }, within());
  for (const order_id of ["..", ".", "", "\ud83d"]) {
    expect((await faultOf(orders.call("get_order", { order_id }, within()))).type).toBe("invalid_input");
  }
  expect(seen.map(({ path }) => path)).toEqual([
    "/orders/..%2Fa%3Fb%23c%252e%20%E0%B8%81",
    "/orders?customer_id=c%26limit%3D9&limit=1",
  ]);
});

test("an open breaker spares the backend, leaves the other source alone, and closes within a second", async () => {
  let down = true;
  const transport = vi.fn(async ({ path }) => reply(down && !path.endsWith("history") ? 500 : 200));
  vi.useFakeTimers({ toFake: ["Date"] });
  const orders = through(transport);
  await burst(orders, 20);
  transport.mockClear();
  expect(await faultOf(get(orders))).toMatchObject({ type: "unavailable", details: { retry_after: 1 } });
  expect(transport).not.toHaveBeenCalled();
  expect(await get(orders, 5_000, "get_order_history")).toEqual({});

  down = false;
  vi.advanceTimersByTime(1_000);
  expect([await get(orders), await get(orders)]).toEqual([{}, {}]);
});

test.for([
  [50, undefined],
  [2_100, "timeout"],
])("calls that time out in %i ms open the breaker only if that was a fair time", async ([ms, next]) => {
  const { orders, open } = gated();
  await burst(orders, 30, ms);
  open();
  expect((await faultOf(get(orders)))?.type).toBe(next);
});

test("2,500 calls flow at once, as many wait their turn, and the rest are refused", async () => {
  const { orders, transport, open } = gated();
  const faults = burst(orders, 5_010, 30_000);
  // Only promises are waited for, so no timer can end a wait early on a slow machine.
  for (let tick = 0; tick < 20; tick++) await Promise.resolve();
  expect(transport).toHaveBeenCalledTimes(2_500);
  open();
  expect((await faults).flatMap((fault) => fault?.type ?? [])).toEqual(Array(10).fill("rate_limited"));
});

test("a wait for a slot is bounded", async () => {
  const { orders, open } = gated();
  const running = burst(orders, 2_500, 30_000);
  expect(await faultOf(get(orders, 30_000))).toMatchObject({ type: "rate_limited", details: { retry_after: 1 } });
  open();
  expect((await running).filter(Boolean)).toEqual([]);
});

test.each([
  ["a page", "<html><h1>404 Not Found</h1></html>", {}],
  ["a line of text", "default backend - 404", {}],
  ["an empty page", "", { "content-type": "text/html" }],
])("a 404 with %s is a fault, and says nothing of the order", async (_, body, headers) => {
  const { orders } = await served(() => [404, body, headers]);
  expect((await faultOf(get(orders))).type).toBe("unavailable");
});

test.each(["", { error: "no such order" }])(
  "a 404 with the body %j means that there is no such order",
  async (body) => {
    expect(await get((await served(() => [404, body])).orders)).toBeUndefined();
  },
);

const lostRoutes = [{ message: "no Route matched with those values" }, { message: "Not Found" }, { status: 404 }, ""];

test.each(lostRoutes)("a 404 with %j is believed only while the route still gives what it gave", async (body) => {
  let isRouted = true;
  const { orders, menus } = await served(({ path }) => (isRouted && /\/1(\/|$)/.test(path) ? [200, {}] : [404, body]));
  const reads = [
    (order_id) => orders.call("get_order", { order_id }, within()),
    (restaurant_id) => menus.call("get_menu", { restaurant_id }, within()),
  ];
  for (const read of reads) {
    expect([await read("1"), await read("2")]).toEqual([{}, undefined]);
    isRouted = false;
    for (const id of ["1", "2"]) expect((await faultOf(read(id)))?.type).toBe("unavailable");
    isRouted = true;
    expect(await read("2")).toBeUndefined();
  }
});

test("the port's own 404 costs no second call", async () => {
  const { orders, seen } = await served(({ path }) =>
    path === "/orders/1" ? [200, {}] : [404, { code: "no_record" }],
  );
  await get(orders);
  expect(await orders.call("get_order", { order_id: "2" }, within())).toBeUndefined();
  expect(seen).toHaveLength(2);
});
