import { parseArgs } from "node:util";
import { runFaults } from "./run.ts";

const { values } = parseArgs({
  options: { requests: { type: "string", default: "50000" }, faults: { type: "string", default: "50" } },
});
const outcome = await runFaults({ requests: Number(values.requests), faults: Number(values.faults) }, console.error);
console.log(JSON.stringify(outcome, null, 2));
process.exit(outcome.settled && Object.values(outcome.broken).every((count) => count === 0) ? 0 : 1);
