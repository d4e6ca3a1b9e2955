import type { OrderSnapshot } from "@ops-copilot/schemas";

export type OrderLine = OrderSnapshot["lines"][number];

/** A customer's order as the backend now gives it. A figure that it did not give is absent, and never zero. */
export interface Order extends OrderSnapshot {
  order_id: string;
  customer_id: string;
  stage: string;
  /** Empty if the order has none, and absent if that is not known. */
  note?: string;
  version?: string;
}

export const isOpen = ({ stage }: Order) => stage !== "delivered" && stage !== "cancelled";

export const lineOf = ({ lines }: OrderSnapshot, item: string) => lines.find((line) => line.item === item);
