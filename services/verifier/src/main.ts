import { runAgent } from "@ops-copilot/agent";
import { createVerifier } from "./index.ts";

await runAgent(createVerifier);
