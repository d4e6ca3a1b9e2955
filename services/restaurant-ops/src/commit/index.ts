import type { Bounds } from "@ops-copilot/agent";
import type { Commit, Outcome } from "@ops-copilot/schemas";
import { type Menus, operationFor } from "../backend/menus.ts";
import { keyedCommit } from "./keyed.ts";
import { keylessCommit } from "./keyless.ts";
import { outcome, type Plan, planOf } from "./plan.ts";

/** Writes an action at most once, however often its task comes. A `Fault` says nothing of what was written. */
export function createCommitter(menus: Menus) {
  const keyed = keyedCommit(menus);
  const keyless = keylessCommit(menus);
  /** The last commit in line for each restaurant. Each ends by its deadline, so the line keeps moving. */
  const lastInLine = new Map<string, Promise<unknown>>();
  /** A copy of a task that was answered "nothing written" must not write, even if the guardrail would now pass. */
  const declined = new Map<string, Outcome>();

  async function once(plan: Plan, task: Commit, bounds: Bounds) {
    const copy = `${task.action.id} ${task.attempt}`;
    const commit = menus.keyed && task.writer === undefined ? keyed : keyless;
    const result = declined.get(copy) ?? (await commit(plan, task, bounds));
    if (result.type === "commit" && (result.state === "stale" || result.state === "refused") && !declined.has(copy)) {
      declined.set(copy, result);
      setTimeout(() => declined.delete(copy), bounds.deadline - Date.now());
    }
    return result;
  }

  return async (task: Commit, bounds: Bounds): Promise<Outcome> => {
    const plan = planOf(task, menus.batchSize);
    const { restaurantId, lines } = plan;
    if (!menus.has(operationFor(lines))) return outcome("refused", "The menu backend cannot make this kind of change.");

    const run = () => once(plan, task, bounds);
    const turn = (lastInLine.get(restaurantId) ?? Promise.resolve()).then(run, run);
    lastInLine.set(restaurantId, turn);
    try {
      return await turn;
    } finally {
      if (lastInLine.get(restaurantId) === turn) lastInLine.delete(restaurantId);
    }
  };
}
