import {
  type Cancellation,
  type Criterion,
  type Language,
  type NoteChange,
  OrderSnapshot,
  type Proposal,
  type Refund,
  type RefundReason,
} from "@ops-copilot/schemas";
import { lineOf, type Order, type OrderLine } from "./order.ts";
import {
  amountOf,
  hoursSinceDelivery,
  minutesSincePlaced,
  OPEN_STAGES,
  type Policy,
  priceOf,
  type RefundLine,
} from "./policy.ts";

const LONGEST_NAME = 150;

export const nameOf = (line: OrderLine, language: Language) => line[`name_${language}`].slice(0, LONGEST_NAME);

const orderFields = ({ customer_id, order_id, stage }: Order) => ({ customer_id, order_id, stage });
const atStage = (...stages: string[]): Criterion => ({ name: "stage", field: "stage", one_of: stages });

export function cancellation(order: Order, name: string, policy: Policy, now: number): Proposal {
  const max = policy.OPS_CANCEL_WINDOW_MINUTES;
  const window =
    max === undefined || policy.isOverridden ? [] : [{ name: "window", field: "minutes_since_placed", max }];
  const stages = policy.isOverridden ? OPEN_STAGES : ["placed"];
  const payload: Cancellation = {
    ...orderFields(order),
    reason: policy.isOverridden ? "staff_override" : "customer_request",
    total: order.total,
    minutes_since_placed: minutesSincePlaced(order, now),
    order: OrderSnapshot.parse(order),
  };
  return { kind: "order.cancel", payload, criteria: [[atStage(...stages), ...window]], display: [name] };
}

export function refund(
  order: Order,
  lines: RefundLine[],
  reason: RefundReason,
  { policy, now, language }: { policy: Policy; now: number; language: Language },
): Proposal {
  const amount = amountOf(order, lines);
  const payload = {
    ...orderFields(order),
    reason,
    amount,
    lines: lines.map((line) => ({ ...line, amount: priceOf(order, line) })),
    hours_since_delivery: hoursSinceDelivery(order, now),
    order: OrderSnapshot.parse(order),
  } satisfies Partial<Refund>;

  const timely = policy.isOverridden
    ? [{ ...atStage(...OPEN_STAGES, "delivered"), in_place_of: "window" }]
    : [atStage("delivered"), { name: "window", field: "hours_since_delivery", max: policy.OPS_REFUND_WINDOW_HOURS }];
  // An unknown bound is null, which the verifier never passes.
  const remainder = (figure?: number, taken?: number) =>
    figure === undefined || taken === undefined ? null : figure - taken;
  const criteria = lines.map((claimed): Criterion[] => {
    const line = lineOf(order, claimed.item);
    const price = priceOf(order, claimed);
    return [
      ...timely,
      { name: "quantity", field: "quantity", min: 1, max: remainder(line?.quantity, line?.refunded_quantity) },
      { name: "paid", max: line ? price : null },
      // The verifier checks one line at a time, so each may take only what the others leave.
      { name: "refundable", max: remainder(order.refundable, amount - price) },
    ];
  });
  const display = lines.map(({ item }) => {
    const line = lineOf(order, item);
    return line ? nameOf(line, language) : item;
  });
  return { kind: "order.refund_items", payload, criteria, display };
}

export function noteChange(order: Order, name: string, note: string): Proposal {
  const payload: NoteChange = { ...orderFields(order), note, old_note: order.note ?? "" };
  const criteria = [[atStage(...OPEN_STAGES)]];
  return { kind: "order.set_note", payload, criteria, display: [name] };
}
