import { tidy } from "@ops-copilot/language";
import type { Failure, FoundOrder, OrderStatus } from "@ops-copilot/schemas";
import type { Delegated, State, SupportTurn } from "../turn.ts";
import { isOpen, ordersIn } from "./look-ups.ts";

type Sentences = SupportTurn["say"];

/** A longer wait is given as a time of day, and a much longer one with its day. */
const MOST_MINUTES = { asMinutes: 90, asTime: 240 };

export const numbered = (ids: string[]) => ({ ids: ids.map((id) => `#${id}`).join(", "), count: ids.length });

export const stageOf = ({ order_id: id, status, ready }: FoundOrder, say: Sentences) =>
  ready ? say.order_ready({ id }) : say[`order_${status ?? "unknown"}`]({ id });

export function arrivalOf({ eta_minutes: minutes, eta_at }: FoundOrder, say: Sentences) {
  if (minutes === undefined) return eta_at && say.eta_day({ at: new Date(eta_at) });
  if (!eta_at || minutes <= MOST_MINUTES.asMinutes) return say.eta({ minutes });
  return (minutes <= MOST_MINUTES.asTime ? say.eta_time : say.eta_day)({ at: new Date(eta_at) });
}

export function latenessOf({ late, minutes_late: minutes = 0, delay_reason }: FoundOrder, say: Sentences) {
  if (!late) return undefined;
  return delay_reason
    ? say.late({ minutes, reason: say[`delay_${delay_reason}`]() })
    : say.late_unexplained({ minutes });
}

export const inOneLine = (...sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(" ");

/** A report gives each order one line, whatever the backend's text holds. */
export const unbroken = (text: string) => tidy(text).replaceAll("\n", " ");

export function describeOrder(order: OrderStatus, say: Sentences, mentionNoEta = false): string {
  if (!order.found) return say.not_found({ id: order.order_id });
  if (order.stuck) return say.stuck({ id: order.order_id });
  const stage = stageOf(order, say);
  const { rider_name: name, tracking_url: url, cancellation_reason: reason } = order;
  if (isOpen(order)) {
    return inOneLine(
      stage,
      latenessOf(order, say),
      arrivalOf(order, say) ?? (mentionNoEta && say.no_eta()),
      name && say.rider({ name: unbroken(name) }),
      // Last, so that a chat app takes no punctuation for part of the link.
      url && say.tracking({ url }),
    );
  }
  return inOneLine(
    stage,
    reason && say.cancelled_because({ reason: unbroken(reason) }),
    order.status === "delivered" && order.late && say.was_late({ minutes: order.minutes_late ?? 0 }),
  );
}

/** A sentence for each thing that could not be checked. Orders that failed in the same way share one. */
function describeGaps(failures: Failure[], orders: OrderStatus[], say: Sentences): string[] {
  const sentences = new Set<string>();
  const groups = new Map<string, { tell: Sentences["unchecked"]; cause: string; ids: Set<string> }>();
  for (const { attempted_query, failure_type } of failures) {
    const id = attempted_query.input.order_id;
    const cause = say[`cause_${failure_type}`]();
    if (typeof id === "string") {
      const reported = orders.some((order) => order.order_id === id);
      const key = `${reported} ${cause}`;
      const group = groups.get(key) ?? { tell: reported ? say.not_live : say.unchecked, cause, ids: new Set() };
      groups.set(key, group);
      group.ids.add(id);
    } else if (orders.length === 0) sentences.add(say.list_unchecked({ cause }));
    else if (orders.length === 1 && attempted_query.capability === "order.list")
      sentences.add(say.only_latest({ cause }));
    else sentences.add(say.list_incomplete({ cause }));
  }
  return [...[...groups.values()].map(({ tell, cause, ids }) => tell({ ...numbered([...ids]), cause })), ...sentences];
}

/** Says what the results hold and what is missing from them, and nothing else. The state remembers what was said. */
export function report({ say, state, context }: SupportTurn, delegated: Delegated): { text: string; state: State } {
  const { failures } = delegated;
  const orders = ordersIn(delegated);
  const mentionNoEta = orders.length === 1 && failures.length === 0;
  const lines = [
    ...orders.map((order) => describeOrder(order, say, mentionNoEta)),
    ...describeGaps(failures, orders, say),
  ];
  const found = orders.filter((order) => order.found).map(({ order_id, status, late }) => ({ order_id, status, late }));
  const reported = found.length > 0 ? { orders: found, context: context?.order_id } : state.reported;
  const { isWatching, watchedSinceStop } = state;
  return { text: lines.join("\n") || say.no_orders(), state: { isWatching, watchedSinceStop, reported } };
}
