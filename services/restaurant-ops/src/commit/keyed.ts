import type { Bounds } from "@ops-copilot/agent";
import type { Commit, CommitOutcome } from "@ops-copilot/schemas";
import type { Menus, Receipt } from "../backend/menus.ts";
import { guardrail } from "./guardrail.ts";
import { afterFault, type Batch, busy, outcome, type Plan, refusalOf, stillWorking } from "./plan.ts";

const MAX_CONFLICTS = 3;

/** For a backend with keys and versions. Any process may run it, any number of times, and it keeps no state. */
export const keyedCommit = (menus: Menus) => async (plan: Plan, task: Commit, bounds: Bounds) => {
  const ask = ({ key }: Batch) => menus.ask(plan.restaurantId, key, undefined, bounds);
  /** Copies of the first attempt carry the same rules, so none of them sends what this one would not. */
  const isFirst = task.attempt === 1;
  const mayStillLand = (reason: string) => `${reason} An earlier attempt may still be written.`;

  /** The backend's record of the batch, or else the outcome that ends the commit. */
  async function send(batch: Batch, conflicts = 0): Promise<Receipt | CommitOutcome> {
    const menu = await menus.read(plan.restaurantId, bounds);
    const stale = guardrail(menu, plan.lines.slice(batch.from), plan.rules);
    if (stale || !menu || menu.pending) {
      // What looks like someone else's change may be this very write, which landed since we asked.
      const receipt = await ask(batch);
      if (receipt) return receipt;
      if (!stale) throw busy();
      if (stale.fenced || isFirst) return plan.stopAt(batch, "stale", stale.reason);
      return plan.stopAt(batch, "unknown", mayStillLand(stale.reason));
    }

    let refusal: string | undefined;
    try {
      const claim = await menus.write(menu, batch.key, batch.lines, bounds);
      if (claim.state === "refused") refusal = refusalOf(claim, batch);
    } catch (error) {
      const { fault, kind } = afterFault(error);
      if (fault.type === "conflict" && conflicts < MAX_CONFLICTS) return send(batch, conflicts + 1);
      if (kind === "untaken") throw fault;
      if (kind === "lost") return plan.stopAt(batch, "unknown", `${fault.message} The change may still be written.`);
      refusal = fault.message;
    }
    // A 2xx is not success: only the backend's record of the key is.
    const receipt = await ask(batch);
    if (receipt) return receipt;
    if (!refusal) return plan.stopAt(batch, "unknown", "The menu backend took the change, but has no record of it.");
    return isFirst ? plan.stopAt(batch, "refused", refusal) : plan.stopAt(batch, "unknown", mayStillLand(refusal));
  }

  for (const batch of plan.batches) {
    const found = await ask(batch)
      .then<Receipt | CommitOutcome>((receipt) => receipt ?? send(batch))
      .catch((error) => plan.failAt(batch, error));
    if ("type" in found) return found;
    if (found.state === "pending") return stillWorking();
    if (found.state === "refused") return plan.stopAt(batch, "refused", refusalOf(found, batch));
    if (found.state === "partial") return plan.stopAt(batch, "unknown", "The menu backend wrote only part of a batch.");
    if (found.state === "unknown")
      return plan.stopAt(batch, "unknown", "The mapping does not know the write's status.");
  }
  return outcome("applied");
};
