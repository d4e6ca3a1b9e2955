import { randomUUID } from "node:crypto";
import type { Bounds } from "@ops-copilot/agent";
import type { Commit, CommitOutcome } from "@ops-copilot/schemas";
import type { Menus, Receipt } from "../backend/menus.ts";
import { guardrail, notShown } from "./guardrail.ts";
import { afterFault, busy, outcome, type Plan, refusalOf, stillWorking } from "./plan.ts";

export const MAX_PERMITS = 10_000;

/** The right to send each batch of one action, once. */
interface Permit {
  actionId: string;
  batchesDone: number;
  /** Set before the next batch leaves, and until the menu shows it. */
  sent?: Receipt;
}

/**
 * For a backend that cannot tell a repeat from a new write. Every `ready` offers a new writer id, and the hub records
 * only one. Only the permit kept under that id can write, so a forgotten permit or a restart can never write twice.
 */
export function keylessCommit(menus: Menus) {
  const permits = new Map<string, Permit>();

  async function offer(plan: Plan, actionId: string, bounds: Bounds): Promise<CommitOutcome> {
    const stale = guardrail(await menus.read(plan.restaurantId, bounds), plan.lines, plan.rules);
    if (stale) return outcome("stale", stale.reason);
    const writer = randomUUID();
    permits.set(writer, { actionId, batchesDone: 0 });
    const [oldest = ""] = permits.keys();
    if (permits.size > MAX_PERMITS) permits.delete(oldest);
    return { type: "commit", state: "ready", writer };
  }

  /** An old value proves nothing, because the writer's request may still be on its way. */
  async function observe(plan: Plan, bounds: Bounds) {
    const menu = await menus.read(plan.restaurantId, bounds);
    const missing = notShown(menu, plan.lines);
    if (missing.length === 0) return outcome("applied");
    if (menu?.pending) return stillWorking();
    const shown = plan.lines.length - missing.length;
    const progress = shown > 0 ? `${shown} of ${plan.lines.length} items show the change. ` : "";
    return outcome("unknown", `${progress}${missing[0]} The change may still be written.`);
  }

  async function write(plan: Plan, permit: Permit, bounds: Bounds): Promise<CommitOutcome> {
    for (;;) {
      const batch = plan.batches[permit.batchesDone];
      if (!batch) return outcome("applied");
      const jobId = permit.sent?.state === "pending" && permit.sent.jobId;
      if (jobId && menus.has("get_write")) {
        const receipt = await menus.ask(plan.restaurantId, batch.key, jobId, bounds);
        permit.sent = { state: "unknown", ...receipt, jobId };
      }
      const menu = await menus.read(plan.restaurantId, bounds);

      if (permit.sent) {
        const { state } = permit.sent;
        const missing = notShown(menu, batch.lines);
        if (missing.length === 0) {
          permit.batchesDone++;
          permit.sent = undefined;
          continue;
        }
        if (state === "pending" || menu?.pending) return stillWorking();
        const shown = batch.lines.length - missing.length;
        if (state === "refused" && shown === 0) return plan.stopAt(batch, "refused", refusalOf(permit.sent, batch));
        return plan.stopAt({ from: batch.from + shown }, "unknown", `${missing[0]} It may still be written.`);
      }

      const stale = guardrail(menu, plan.lines.slice(batch.from), plan.rules);
      if (stale) return plan.stopAt(batch, "stale", stale.reason);
      if (!menu || menu.pending) throw busy();
      permit.sent = { state: "unknown" };
      try {
        permit.sent = await menus.write(menu, batch.key, batch.lines, bounds);
      } catch (error) {
        const { fault, kind } = afterFault(error);
        if (kind === "lost") return plan.stopAt(batch, "unknown", `${fault.message} The change may still be written.`);
        permit.sent = kind === "refused" ? { state: "refused" } : undefined;
        if (kind === "untaken") throw fault;
      }
    }
  }

  return async (plan: Plan, { action, writer }: Commit, bounds: Bounds) => {
    if (writer === undefined) return offer(plan, action.id, bounds);
    const permit = permits.get(writer);
    if (permit?.actionId !== action.id) return observe(plan, bounds);
    const result = await write(plan, permit, bounds).catch((error) =>
      plan.failAt(plan.batches[permit.batchesDone], error),
    );
    // After "stale", a copy of this task must not write, even if the guardrail would pass again.
    if (result.state !== "pending" && !permit.sent) permits.delete(writer);
    return result;
  };
}
