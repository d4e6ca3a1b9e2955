import { runAgent } from "@ops-copilot/agent";
import { createRestaurantOps } from "./index.ts";

await runAgent(createRestaurantOps);
