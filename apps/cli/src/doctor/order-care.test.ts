import { join } from "node:path";
import { standIn } from "@ops-copilot/backend/testing";
import { startSampleBackend } from "@ops-copilot/sample-backend";
import { expect, onTestFinished, test } from "vitest";
import { checkOrderCare } from "./order-care.ts";

const linesOf = async (env, id) => (await checkOrderCare(env, id)).map(({ level, message }) => `${level} ${message}`);

test("the sample backend passes, and its writes are shown but not sent", async () => {
  const { url, control, stop } = await startSampleBackend();
  onTestFinished(stop);
  const env = (mapping) => ({ OPS_ORDER_CARE_URL: url, OPS_ORDER_CARE_MAPPING: mapping });
  expect(await linesOf(env("sample"), "6002")).toEqual([
    expect.stringMatching(/^ok cancel_order would send POST \/v1\/orders\/6002\/changes/),
    expect.stringMatching(/^ok refund_items .*"sum":"95.00"/),
    expect.stringMatching(/^ok set_note/),
  ]);
  expect((await linesOf(env("sample-keyless"), "6002")).at(-1)).toMatch(/^warning .*refunds go to a person/);
  expect((await linesOf(env("port"), "6002"))[0]).toMatch(/^error/);
  expect(await control.orderWrites()).toEqual([]);
});

test("with the example mapping, it names the figures that a refund lacks and shows no secret", async () => {
  const order = {
    id: 1,
    customer: { id: "c-1" },
    state: "COMPLETED",
    history: [{ state: "COMPLETED", time: Date.now() }],
    items: [{ lineId: 9, count: 2, paidEach: 19.99 }],
  };
  const backend = await standIn(({ path }) => (path === "/orders/1" ? [200, order] : [404, { error: "not_found" }]));
  onTestFinished(backend.stop);
  const file = join(import.meta.dirname, "../../../../examples/mappings/order-care.yaml");
  const lines = await linesOf(
    { OPS_ORDER_CARE_URL: backend.url, OPS_ORDER_CARE_MAPPING: file, ORDER_CARE_TOKEN: "hunter2" },
    "1",
  );
  expect(lines.filter((line) => !line.startsWith("ok"))).toEqual([
    expect.stringContaining("no refundable"),
    expect.stringContaining("no refunded_quantity"),
    expect.stringContaining("list_orders: not mapped"),
  ]);
  expect(lines.join()).toContain('{"amount":19.99,"reason":"missing_item","items":[{"lineId":"9","count":1}]}');
  expect(lines.join()).not.toContain("hunter2");
});
