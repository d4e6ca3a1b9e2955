import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { type Counts, count, describeViolation } from "./report.ts";
import { simulate } from "./simulate.ts";

const FAILURES_SHOWN = 20;

export interface Outcome {
  counts: Counts;
  failed: number;
}

const [from = 0, seeds = 0] = process.argv.slice(2).map(Number);
const outcome: Outcome = { counts: {}, failed: 0 };

// One process's share of `pnpm sim`. It stops early if its parent is gone.
for (let seed = from; seed < from + seeds && process.connected; seed++) {
  const { history, violations } = await simulate(seed);
  count(history, outcome.counts);
  if (violations.length > 0 && ++outcome.failed <= FAILURES_SHOWN) {
    const complaints = new Set(violations.map(describeViolation));
    console.log([`Seed ${seed} failed. Replay it: pnpm sim --seed ${seed}`, ...complaints].join("\n"));
  }
  await yieldToEventLoop();
}
if (process.connected) process.send?.(outcome);
