import { supportIntents } from "../intents/support.ts";
import { defineManifest } from "../manifest.ts";
import { OrderQuery } from "./order-tracking.ts";

export const supportManifest = defineManifest({
  name: "customer-support",
  topic: "support",
  description: "Answers questions about orders that were already placed.",
  role: "owner",
  serves: ["customer", "merchant"],
  home_of: ["customer"],
  deadline_ms: { plain: 6_000, model: 30_000 },
  model_calls: 3,
  intents: supportIntents,
  commands: { "order.status": OrderQuery },
});
