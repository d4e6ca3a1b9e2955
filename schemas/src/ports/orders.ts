import { z } from "zod";
import { DAY_MS } from "../limits.ts";
import { OrderStage } from "../manifests/order-tracking.ts";
import type { Formats, Port } from "./port.ts";
import { sampleOrders } from "./sample-mappings.ts";

const MINUTES_IN_A_YEAR = 525_600;
const stages = [...OrderStage.options, "ready", "delayed"] as const;

export const orderOwners = ({ Id }: Formats) =>
  z
    .object({ customer_id: Id.nullish(), restaurant_id: Id.nullish() })
    .refine((order) => order.customer_id || order.restaurant_id, "must name its customer_id or restaurant_id");

/** The ids to try for one that a person typed, in order: "gf-123" may be "GF-123". */
export const spellingsOf = (orderId: string) => [...new Set([orderId, orderId.toUpperCase(), orderId.toLowerCase()])];

const orderLines = ({ Id, Money }: Formats) =>
  z
    .array(
      z.object({
        item: Id.describe("Unique in the order."),
        name_en: z.string().nullish(),
        name_th: z.string().nullish(),
        quantity: z.int().nonnegative(),
        price: Money.describe("What was paid for one, after discounts, in satang."),
        refunded_quantity: z.int().nonnegative().nullish().describe("Absent, the line is refunded only by a person."),
      }),
    )
    .refine((lines) => new Set(lines.map(({ item }) => item)).size === lines.length, "must not name an item twice");

function orderOf(formats: Formats) {
  const { Id, Time, Money, Status } = formats;
  const status = Status(stages).describe(
    "`ready` is cooked and waiting for a courier. `delayed` names no stage: the order is late, at the stage of its latest other event.",
  );
  const PastTime = Time.refine((at) => at < Date.now() + DAY_MS, "must not lie ahead");
  return z
    .object({
      order_id: Id.nullish().describe("Needed in a list."),
      ...orderOwners(formats).shape,
      status: status.nullish(),
      eta_minutes: z.number().max(MINUTES_IN_A_YEAR).nullish(),
      eta_at: Time.nullish().describe("The same as a time, for a backend that has no minutes."),
      promised_at: Time.nullish().describe("Without it, an order is never called late."),
      last_event_at: PastTime.nullish(),
      events: z
        .array(z.object({ status, at: PastTime }))
        .nullish()
        .describe("When each stage began. The latest stands in for a missing `status`."),
      dishes: z.array(z.string()).nullish(),
      total: Money.nullish().describe("What was paid, in satang."),
      cancellation_reason: z.string().nullish(),
      rider_name: z.string().nullish(),
      tracking_url: z
        .url({ protocol: /^https?$/ })
        .max(2_000)
        .nullish(),
      lines: orderLines(formats).nullish(),
      refundable: Money.nullish().describe(
        "What can still be paid back, in satang: 0 for cash. Absent, it is unknown.",
      ),
      note: z.string().nullish().describe("The rider's present note: empty or null for none. Absent, it is unknown."),
      version: Id.nullish().describe("Moves with any change to the order."),
    })
    .describe("Needs `customer_id` or `restaurant_id`, and `status` or `events`.");
}
export type BackendOrder = z.output<ReturnType<typeof orderOf>>;

const minutes = (usual: number) => z.number().positive().default(usual);

export const ordersPort = {
  name: "orders",
  statuses: stages,
  required: "get_order",
  options: {
    usual_minutes: z
      .strictObject({ placed: minutes(5), cooking: minutes(20), ready: minutes(10), on_the_way: minutes(30) })
      .prefault({}),
  },
  mappings: { sample: sampleOrders },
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
