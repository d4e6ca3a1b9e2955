import { connect, findProblems } from "@ops-copilot/backend";
import type { Env } from "@ops-copilot/runtime";
import { orderCarePort } from "@ops-copilot/schemas/ports";

const CHECK_MS = 10_000;

/** Tries the order-care mapping on an order that exists, and returns what is wrong. It only reads. */
export const checkOrderCare = (env: Env, order_id: string) =>
  findProblems(async (report) => {
    const backend = connect(orderCarePort, env);
    const bounds = { deadline: Date.now() + CHECK_MS };
    const answer = await backend.call("get_order", { order_id }, bounds);
    if (answer === undefined)
      return report("error", `get_order: found no order ${order_id}. Check the id and the path.`);

    const order = backend.read(backend.operations.get_order.output, answer, (message) => report("warning", message));
    const { customer_id, lines, version } = order;
    if (!customer_id) return report("error", "get_order: no customer_id, so nobody can change the order.");
    if ((order.status ?? order.events?.at(-1)?.status ?? "unknown") === "unknown") {
      report("error", "get_order: no status that the mapping knows.");
    }
    const lacks = (value: unknown, what: string) => value == null && report("warning", `get_order: no ${what}.`);
    lacks(lines, "lines, so refunds go to a person");
    lacks(order.refundable, "refundable, so refunds go to a person");
    lacks(order.events, "events, so the time of delivery may be unknown");
    if (order.note === undefined) {
      report("warning", "get_order: no note, so rider notes go to a person. For an order with none, give empty text.");
    }
    if (lines?.some((line) => line.refunded_quantity == null)) {
      report("warning", "get_order: a line has no refunded_quantity, so its refunds go to a person.");
    }

    if (backend.has("list_orders")) {
      const listed = await backend.call("list_orders", { customer_id, open_only: false, limit: 20 }, bounds);
      const { orders } = backend.read(backend.operations.list_orders.output, listed);
      if (orders.length === 0) report("error", "list_orders: found nothing, though the order exists.");
    } else report("warning", "list_orders: not mapped, so customers must give an order number.");

    const { item, price } = lines?.[0] ?? { item: "example-item", price: 100 };
    const examples = {
      cancel_order: { reason: "customer_request" },
      refund_items: {
        amount: backend.formats.writeMoney(price),
        lines: [{ item, quantity: 1 }],
        reason: "missing_item",
      },
      set_note: { note: "Leave it at the door." },
    };
    for (const name of ["cancel_order", "refund_items", "set_note"] as const) {
      const request = backend.preview(name, { order_id, key: "example-key", version, ...examples[name] });
      report(request ? "ok" : "warning", request ?? `${name}: not mapped, so such requests go to a person.`);
    }

    if (!backend.keyed) return report("warning", "Without idempotency keys and get_write, refunds go to a person.");
    if ((await backend.call("get_write", { order_id, key: "never-sent" }, bounds)) !== undefined) {
      report("error", "get_write: knows a key that was never sent. It needs an error rule that means not_found.");
    }
  });
