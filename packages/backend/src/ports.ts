import { OrderStage } from "@ops-copilot/schemas";
import { z } from "zod";
import type { Formats } from "./formats.ts";

export interface Operation {
  summary: string;
  /** A POST is a write, and is never sent twice by the client. */
  method: "GET" | "POST";
  path: string;
  /** What the path does not name goes in the query of a GET, or the body of a POST. */
  input: z.ZodObject;
  output: z.ZodType;
  /**
   * How a backend says that there is no such thing. "by_rule" is for operations that a backend may lack altogether:
   * there, a bare 404 must not read as an answer.
   */
  missing?: "404" | "by_rule";
}

export interface Port {
  /** A plural, such as "orders". It names the settings `OPS_ORDERS_URL` and `OPS_ORDERS_MAPPING`. */
  name: string;
  /** What the values of a mapping's `statuses` may be. */
  statuses: readonly string[];
  /** The operation that every mapping needs. */
  required: string;
  operations(formats: Formats): Record<string, Operation>;
}

const MINUTES_IN_A_YEAR = 525_600;
const stages = [...OrderStage.options, "ready"] as const;

export const orderOwners = ({ Id }: Formats) =>
  z
    .object({ customer_id: Id.nullish(), restaurant_id: Id.nullish() })
    .refine((order) => order.customer_id || order.restaurant_id, "must name its customer_id or restaurant_id");

function orderOf(formats: Formats) {
  const { Id, Time, Money, Status } = formats;
  const status = Status(stages).describe("`ready` is cooked and waiting for a courier.");
  return z
    .object({
      order_id: Id.nullish().describe("Needed in a list."),
      ...orderOwners(formats).shape,
      status: status.nullish(),
      eta_minutes: z.number().max(MINUTES_IN_A_YEAR).nullish(),
      eta_at: Time.nullish().describe("The same as a time, for a backend that has no minutes."),
      promised_at: Time.nullish().describe("Without it, an order is never called late."),
      last_event_at: Time.nullish(),
      events: z
        .array(z.object({ status, at: Time }))
        .nullish()
        .describe("When each stage began. The latest stands in for a missing `status`."),
      dishes: z.array(z.string()).nullish(),
      total: Money.nullish().describe("What was paid, in satang."),
    })
    .describe("Needs `customer_id` or `restaurant_id`, and `status` or `events`.");
}
export type BackendOrder = z.output<ReturnType<typeof orderOf>>;

export const ordersPort = {
  name: "orders",
  statuses: stages,
  required: "get_order",
  operations(formats) {
    const input = z.object({ order_id: z.string() });
    const output = orderOf(formats);
    return {
      get_order: {
        summary: "One order, from live tracking.",
        method: "GET",
        path: "/orders/{order_id}",
        input,
        output,
        missing: "404",
      },
      get_order_history: {
        summary: "One order, from its recorded events. Used when live tracking fails.",
        method: "GET",
        path: "/orders/{order_id}/history",
        input,
        output,
        missing: "by_rule",
      },
      list_orders: {
        summary: "The orders of one customer or one restaurant, newest first.",
        method: "GET",
        path: "/orders",
        input: z.object({
          customer_id: z.string().optional(),
          restaurant_id: z.string().optional(),
          open_only: z.boolean().describe("Leave out delivered and cancelled orders."),
          limit: z.int().positive(),
        }),
        output: z.object({ orders: z.array(output) }),
      },
    };
  },
} satisfies Port;

const writeStates = ["applied", "pending", "refused", "partial"] as const;

export const menusPort = {
  name: "menus",
  statuses: writeStates,
  required: "get_menu",
  operations({ Id, Money, Status }) {
    const restaurant = z.object({ restaurant_id: z.string() });
    const key = z.string().describe("The idempotency key. A key seen before writes nothing and gets its first answer.");
    const version = z.string().optional().describe("As last read. If it has moved, write nothing and answer 409.");
    const writeOf = (value: z.ZodRawShape) =>
      restaurant.extend({ key, version, changes: z.array(z.object({ item: z.string(), version, ...value })) });
    const bound = Money.nullish().describe("In satang. Absent, no price for this item can be verified.");
    const output = z.object({
      state: Status(writeStates).nullish().describe("`refused` means that nothing was written, and nothing will be."),
      job_id: Id.nullish().describe("For a backend that looks writes up by its own id."),
      item: Id.nullish().describe("The item at fault."),
    });
    return {
      get_menu: {
        summary: "A restaurant's whole menu, as it is now.",
        method: "GET",
        path: "/restaurants/{restaurant_id}/menu",
        input: restaurant,
        output: z.object({
          version: Id.nullish().describe("Moves with any change to any item, its cost and range included."),
          pending: z.boolean().nullish().describe("A write was accepted and has not finished."),
          items: z.array(
            z.object({
              id: Id,
              version: Id.nullish().describe("For a backend that has a version for each item."),
              name_en: z.string().nullish(),
              name_th: z.string().nullish(),
              aliases: z.array(z.string()).nullish(),
              price: Money.describe("In satang."),
              cost: bound,
              min_price: bound,
              max_price: bound,
              available: z.boolean(),
            }),
          ),
        }),
        missing: "404",
      },
      set_prices: {
        summary: "Sets prices, all or none.",
        method: "POST",
        path: "/restaurants/{restaurant_id}/prices",
        input: writeOf({ price: z.int().positive().describe("In satang.") }),
        output,
      },
      set_availability: {
        summary: "Marks items sold out or on sale, all or none.",
        method: "POST",
        path: "/restaurants/{restaurant_id}/availability",
        input: writeOf({ available: z.boolean() }),
        output,
      },
      get_write: {
        summary: "What became of a write, refusals included.",
        method: "GET",
        path: "/restaurants/{restaurant_id}/writes/{key}",
        input: restaurant.extend({ key, job_id: z.string().optional() }),
        output,
        missing: "by_rule",
      },
    };
  },
} satisfies Port;
