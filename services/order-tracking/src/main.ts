import { runAgent } from "@ops-copilot/agent";
import { createOrderTracking } from "./index.ts";

await runAgent(createOrderTracking);
