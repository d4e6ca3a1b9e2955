import { wholeNumber } from "@ops-copilot/runtime";
import type { Cause, Operator, Refund } from "@ops-copilot/schemas";
import { z } from "zod";
import { lineOf, type Order } from "./order.ts";

export const windowSettings = z.object({
  OPS_REFUND_WINDOW_HOURS: wholeNumber(1, 8_760)
    .default(48)
    .describe("For how long after delivery items are refunded. A later claim goes to a person."),
  OPS_CANCEL_WINDOW_MINUTES: wholeNumber(1, 10_080)
    .optional()
    .describe("For how long after it was placed an order may be cancelled. Unset, until the kitchen starts."),
});

/** The company's windows, and which changes its backend can make. */
export interface Policy extends z.infer<typeof windowSettings> {
  canCancel: boolean;
  canRefund: boolean;
  canNote: boolean;
  /** Whether an operator goes past the stage and the window. Nothing goes past what was paid. */
  isOverridden?: boolean;
}

export const policyFor = (policy: Policy, operator: Operator | undefined): Policy => ({
  ...policy,
  isOverridden: operator?.override !== undefined,
});

export const OPEN_STAGES = ["placed", "cooking", "ready", "picked_up", "delivering"];

export type RefundLine = Pick<Refund["lines"][number], "item" | "quantity">;

const UNSUPPORTED: Cause = { code: "unsupported" };

/** Rounded up, so that a window is never passed by a fraction. */
const since = (time: string | undefined, now: number, unitMs: number) =>
  time === undefined ? undefined : Math.max(0, Math.ceil((now - Date.parse(time)) / unitMs));
export const minutesSincePlaced = (order: Order, now: number) => since(order.placed_at, now, 60_000);
export const hoursSinceDelivery = (order: Order, now: number) => since(order.delivered_at, now, 3_600_000);

export const priceOf = (order: Order, { item, quantity }: RefundLine) => (lineOf(order, item)?.price ?? 0) * quantity;
export const amountOf = (order: Order, lines: RefundLine[]) =>
  lines.reduce((sum, line) => sum + priceOf(order, line), 0);

export function cancelObstacle(order: Order, policy: Policy, askedAt: number): Cause | undefined {
  const { stage } = order;
  if (stage === "cancelled") return { code: "already_cancelled" };
  if (stage === "delivered") return { code: "delivered" };
  if (policy.isOverridden) return policy.canCancel && OPEN_STAGES.includes(stage) ? undefined : UNSUPPORTED;
  if (stage === "cooking" || stage === "ready") return { code: "being_cooked" };
  if (stage === "picked_up" || stage === "delivering") return { code: "with_rider" };
  if (stage !== "placed" || !policy.canCancel) return UNSUPPORTED;
  const minutes = policy.OPS_CANCEL_WINDOW_MINUTES;
  if (minutes === undefined) return undefined;
  const age = minutesSincePlaced(order, askedAt);
  if (age === undefined) return UNSUPPORTED;
  return age > minutes ? { code: "too_late", params: { minutes } } : undefined;
}

function untimelyRefund(order: Order, { OPS_REFUND_WINDOW_HOURS: hours }: Policy, askedAt: number): Cause | undefined {
  if (order.stage !== "delivered") return { code: "not_delivered" };
  const age = hoursSinceDelivery(order, askedAt);
  if (age === undefined) return UNSUPPORTED;
  return age > hours ? { code: "too_late", params: { hours } } : undefined;
}

/** Why nothing of the order can be refunded. */
export function refundObstacle(order: Order, policy: Policy, askedAt: number): Cause | undefined {
  if (order.stage === "cancelled") return { code: "already_cancelled" };
  if (order.stage === "unknown") return UNSUPPORTED;
  const untimely = !policy.isOverridden && untimelyRefund(order, policy, askedAt);
  if (untimely) return untimely;
  const neededFromBackend = [order.refundable, ...order.lines.map((line) => line.refunded_quantity)];
  if (!policy.canRefund || order.lines.length === 0 || neededFromBackend.includes(undefined)) return UNSUPPORTED;
  const wasPaidInCash = order.refundable === 0 && order.lines.every((line) => line.refunded_quantity === 0);
  return wasPaidInCash ? { code: "not_refundable" } : undefined;
}

/** Why these lines of the order cannot be refunded. */
export function linesObstacle(order: Order, lines: RefundLine[]): Cause | undefined {
  for (const { item, quantity } of lines) {
    const line = lineOf(order, item);
    if (!line || quantity > line.quantity) return { code: "not_in_order" };
    if (quantity > line.quantity - (line.refunded_quantity ?? line.quantity)) return { code: "already_refunded" };
  }
  const amount = amountOf(order, lines);
  return amount > 0 && amount <= (order.refundable ?? 0) ? undefined : { code: "not_refundable" };
}

export function noteObstacle({ stage, note }: Order, policy: Policy): Cause | undefined {
  if (stage === "cancelled") return { code: "already_cancelled" };
  if (stage === "delivered") return { code: "delivered" };
  // A write replaces the whole note, so one that cannot be read would be lost.
  return policy.canNote && stage !== "unknown" && note !== undefined ? undefined : UNSUPPORTED;
}
