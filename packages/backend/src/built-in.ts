import type { z } from "zod";
import { Conventions, formatsOf } from "./formats.ts";
import type { Mapping } from "./mapping.ts";
import type { Operation, Port } from "./ports.ts";

type Source = z.input<typeof Mapping>;

/** A port's operations as it is published: ISO times, satang, and our own statuses. */
export const publishedOperations = (port: Port) => Object.entries(port.operations(formatsOf(Conventions.parse({}))));

export const inPath = ({ path }: Operation, name: string) => path.includes(`{${name}}`);

/** The mapping of a backend that serves the published port. */
function identity(port: Port): Source {
  const routes = publishedOperations(port).map(([name, operation]) => {
    const { method, path, input, missing } = operation;
    const rest = Object.keys(input.shape).filter((field) => !inPath(operation, field));
    const fields = Object.fromEntries(rest.map((field) => [field, `{${field}}`]));
    const errors = missing === "by_rule" ? [{ status: 404, when: "code == 'no_record'", means: "not_found" }] : [];
    return [name, { path, [method === "GET" ? "query" : "body"]: fields, errors }];
  });
  return { abilities: { idempotency_keys: true, versions: true }, operations: Object.fromEntries(routes) };
}

const sample = {
  time: "epoch_seconds",
  money: "baht_text",
  errors: [
    { status: 404, when: "error.code == 'NO_SUCH_THING'", means: "not_found" },
    { status: 404, means: "misconfigured" },
  ],
} satisfies Partial<Source>;

const sampleOrder = (at: string) => ({
  order_id: `${at}order_no`,
  customer_id: `${at}buyer_ref`,
  restaurant_id: `${at}shop_ref`,
  status: `${at}state_code`,
  eta_minutes: `${at}eta_secs && ${at}eta_secs / \`60\``,
  promised_at: `${at}due_ts`,
  events: { $each: `${at}trail`, status: "code", at: "ts" },
  dishes: `${at}basket`,
  total: `${at}paid`,
});

const sampleOrders: Source = {
  ...sample,
  statuses: {
    10: "placed",
    20: "cooking",
    30: "ready",
    40: "picked_up",
    50: "delivering",
    60: "delivered",
    90: "cancelled",
  },
  operations: {
    get_order: { path: "/v1/tracking/{order_id}", response: sampleOrder("result.") },
    get_order_history: { path: "/v1/journal/{order_id}", response: sampleOrder("result.") },
    list_orders: {
      path: "/v1/orders",
      query: { buyer: "{customer_id}", shop: "{restaurant_id}", active: "{open_only}", max: "{limit}" },
      response: { orders: { $each: "result", ...sampleOrder("") } },
    },
  },
};

function sampleMenus(keyed: boolean): Source {
  const catalog = "/v1/shops/{restaurant_id}/catalog";
  const response = { state: "result.outcome", job_id: "result.ticket", item: "result.bad_sku" };
  const update = (product: object) => ({
    path: `${catalog}/updates`,
    headers: keyed ? { "Idempotency-Key": "{key}" } : {},
    body: { ...(keyed && { rev: "{version}" }), products: { $each: "changes", sku: "{item}", ...product } },
    response,
  });
  const items = {
    $each: "result.products",
    id: "sku",
    name_en: "title_en",
    name_th: "title_th",
    aliases: "also_known_as",
    price: "unit_price",
    cost: "unit_cost",
    min_price: "floor",
    max_price: "ceiling",
    available: "stock == 'IN'",
  };
  return {
    ...sample,
    statuses: { DONE: "applied", QUEUED: "pending", REJECTED: "refused", SOME_DONE: "partial" },
    abilities: { idempotency_keys: keyed, versions: keyed },
    operations: {
      get_menu: { path: catalog, response: { version: "result.rev", pending: "result.syncing", items } },
      set_prices: update({ unit_price: "{price}" }),
      set_availability: update({ stock: "{available && 'IN' || 'OUT'}" }),
      get_write: { path: `${catalog}/updates/${keyed ? "{key}" : "{job_id}"}`, response },
    },
  };
}

export function builtInMapping(port: Port, name: string) {
  if (name === "port") return identity(port);
  if (name !== "sample" && name !== "sample-keyless") return undefined;
  if (port.name === "orders") return sampleOrders;
  return port.name === "menus" ? sampleMenus(name === "sample") : undefined;
}
