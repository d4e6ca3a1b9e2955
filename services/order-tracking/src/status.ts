import type { BackendOrder } from "@ops-copilot/backend";
import type { FoundOrder } from "@ops-copilot/schemas";

const MINUTE_MS = 60_000;

/** How long each leg of an order usually takes. */
type UsualMinutes = Record<"placed" | "cooking" | "ready" | "on_the_way", number>;
type Leg = keyof UsualMinutes;
type Events = NonNullable<BackendOrder["events"]>;

const legs: Partial<Record<Events[number]["status"], Leg>> = {
  placed: "placed",
  cooking: "cooking",
  ready: "ready",
  picked_up: "on_the_way",
  delivering: "on_the_way",
};

const reasons = {
  placed: "not_accepted",
  cooking: "kitchen_backlog",
  ready: "waiting_for_courier",
  on_the_way: "slow_delivery",
} as const;

/** The leg that has overrun most. Time is summed, because an order can go back to an earlier stage. */
function delayReason(events: Events, usual: UsualMinutes, now: number) {
  const spent = new Map<Leg, number>();
  events.forEach(({ status, at }, index) => {
    const leg = legs[status];
    if (leg) spent.set(leg, (spent.get(leg) ?? 0) + ((events[index + 1]?.at ?? now) - at) / MINUTE_MS);
  });
  let worst: { leg: Leg; overrun: number } | undefined;
  for (const [leg, minutes] of spent) {
    const overrun = minutes - usual[leg];
    if (overrun > (worst?.overrun ?? 0)) worst = { leg, overrun };
  }
  return worst && reasons[worst.leg];
}

/** What the backend's stages and times show, and no more. `status` is absent if the backend's is not known. */
export function statusOf(orderId: string, order: BackendOrder, usual: UsualMinutes): FoundOrder {
  const now = Date.now();
  const events = order.events?.toSorted((a, b) => a.at - b.at) ?? [];
  const latest = events.at(-1);
  const stage = order.status ?? latest?.status ?? "unknown";
  const lastEventAt = order.last_event_at ?? latest?.at;
  const found: FoundOrder = { order_id: orderId, found: true };

  // Food that waits for a courier is still at the restaurant.
  if (stage !== "unknown") found.status = stage === "ready" ? "cooking" : stage;
  const minutesLeft = order.eta_minutes ?? (order.eta_at == null ? undefined : (order.eta_at - now) / MINUTE_MS);
  // An estimate that has passed says nothing about when the order will come.
  const eta = isOpen(found) && minutesLeft !== undefined && minutesLeft >= 0 ? minutesLeft : undefined;
  if (eta !== undefined) found.eta_minutes = Math.ceil(eta);
  if (lastEventAt !== undefined) found.last_event_at = new Date(lastEventAt).toISOString();
  if (order.promised_at == null || stage === "cancelled" || stage === "unknown") return found;

  const deliveredAt = events.findLast(({ status }) => status === "delivered")?.at;
  const arrival = stage === "delivered" ? deliveredAt : now + (eta ?? 0) * MINUTE_MS;
  if (arrival === undefined) return found;
  const minutesLate = Math.round((arrival - order.promised_at) / MINUTE_MS);
  if (minutesLate < 1) {
    // With no estimate, an order that is not yet overdue may still come late.
    if (stage === "delivered" || eta !== undefined) found.late = false;
    return found;
  }
  // The last recorded stage runs until now only if the order is still in it.
  const until = latest && legs[latest.status] !== legs[stage] ? latest.at : now;
  const reason = delayReason(events, usual, until);
  return Object.assign(found, { late: true, minutes_late: minutesLate }, reason && { delay_reason: reason });
}

export const isOpen = ({ status }: FoundOrder) => status !== "delivered" && status !== "cancelled";
