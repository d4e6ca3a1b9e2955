import type { Bounds } from "@ops-copilot/agent";
import { connect, type Transport } from "@ops-copilot/backend";
import type { Env } from "@ops-copilot/runtime";
import { Fault, OrderId } from "@ops-copilot/schemas";
import { type BackendOrder, orderCarePort, orderOwners, spellingsOf } from "@ops-copilot/schemas/ports";
import { z } from "zod";
import type { Order } from "./order.ts";

const RECENT_ORDERS = 20;
const CUSTOMER = "customer:";

const Listing = z.object({ orders: z.array(z.unknown()) });
const timestamp = (at?: number | null) => (at == null ? undefined : new Date(at).toISOString());

function orderFrom(order_id: string, customer_id: string, given: BackendOrder): Order {
  const events = given.events?.toSorted((a, b) => a.at - b.at) ?? [];
  // "Delayed" names no stage.
  const stage = [...events, given].findLast(({ status }) => status && status !== "delayed")?.status ?? "unknown";
  const began = (status: string) =>
    timestamp(
      events.findLast((event) => event.status === status)?.at ?? (stage === status ? given.last_event_at : null),
    );
  return {
    order_id,
    customer_id,
    stage,
    placed_at: began("placed"),
    delivered_at: began("delivered"),
    total: given.total ?? undefined,
    refundable: given.refundable ?? undefined,
    note: given.note === null ? "" : given.note,
    version: given.version ?? undefined,
    lines: (given.lines ?? []).map(({ item, name_en, name_th, quantity, price, refunded_quantity }) => ({
      item,
      name_en: name_en || name_th || item,
      name_th: name_th || name_en || item,
      quantity,
      price,
      refunded_quantity: refunded_quantity ?? undefined,
    })),
  };
}

/** The order-care backend. Nothing is cached, and an order leaves it only for its own customer. */
export function connectBackend(env: Env, transport?: Transport) {
  const backend = connect(orderCarePort, env, transport);
  const Owners = orderOwners(backend.formats);

  function ownOrder(answer: unknown, { scope, warn }: Bounds, askedId?: string) {
    const { customer_id } = backend.read(Owners, answer);
    if (!customer_id || !scope.includes(`customer:${customer_id}`)) return undefined;
    const given = backend.read(backend.operations.get_order.output, answer, warn);
    const id = OrderId.safeParse(given.order_id ?? askedId).data;
    if (id && id.toUpperCase() === (askedId ?? id).toUpperCase()) return orderFrom(id, customer_id, given);
    throw new Fault("bad_response", "The order-care backend gave an order with a missing or wrong order_id.");
  }

  /** Newest first. Undefined if the backend cannot list orders. */
  async function recent(customer_id: string, bounds: Bounds) {
    if (!backend.has("list_orders")) return undefined;
    const answer = await backend.call("list_orders", { customer_id, open_only: false, limit: RECENT_ORDERS }, bounds);
    return backend.read(Listing, answer).orders.flatMap((order) => ownOrder(order, bounds) ?? []);
  }

  /** An order that exists, by which to tell the backend's 404 from a gateway's. */
  async function anyListed(bounds: Bounds) {
    const customer = bounds.scope.find((subject) => subject.startsWith(CUSTOMER))?.slice(CUSTOMER.length);
    const [order] = (customer && (await recent(customer, bounds))) || [];
    return order && { order_id: order.order_id };
  }

  return {
    ...backend,
    recent,

    /** Undefined for an unknown order and for someone else's alike. */
    async find(orderId: string, bounds: Bounds) {
      for (const order_id of OrderId.safeParse(orderId).success ? spellingsOf(orderId) : []) {
        const answer = await backend.call("get_order", { order_id }, bounds, "get_order", () => anyListed(bounds));
        const order = answer === undefined ? undefined : ownOrder(answer, bounds, order_id);
        if (order) return order;
      }
      return undefined;
    },
  };
}
export type Backend = ReturnType<typeof connectBackend>;
