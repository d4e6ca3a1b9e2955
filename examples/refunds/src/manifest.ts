import { defineManifest, Id, OrderId } from "@ops-copilot/schemas";
import { z } from "zod";

export const Refund = z.object({
  customer_id: Id,
  refunds: z.tuple([z.object({ order_id: OrderId, amount: z.int().positive().describe("In satang.") })]),
});

export const REFUNDABLE = "what is left to refund";

export const manifest = defineManifest({
  name: "refunds",
  description: "Refunds all or part of what a customer paid for their own order.",
  role: "owner",
  serves: ["customer"],
  deadline_ms: { plain: 6_000, model: 20_000 },
  model_calls: 1,
  sources: ["payments"],
  // Triage already knows this intent, and would give it to a person. Declaring it takes it over.
  intents: {
    refund: {
      description: "Asking for money back for an order.",
      examples: ["refund order 4822", "give me 50 baht back for order 7310", "ขอคืนเงินออเดอร์ 4822", "ขอเงินคืน 50 บาท"],
    },
  },
  actions: {
    "order.refund": {
      title: { en: "Refund", th: "การคืนเงิน" },
      payload: Refund,
      subject: { type: "customer", field: "customer_id" },
      lines: { list: "refunds", id: "order_id", value: "amount" },
      required_criteria: { [REFUNDABLE]: { en: "Left to refund", th: "ยอดที่คืนได้" } },
    },
  },
});
