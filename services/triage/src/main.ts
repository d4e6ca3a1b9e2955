import { runAgent } from "@ops-copilot/agent";
import { createTriage } from "./index.ts";

runAgent(createTriage);
