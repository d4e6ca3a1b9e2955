import { settle } from "./actions.ts";
import { dispatch } from "./commits.ts";
import type { Decision, InputOf } from "./decision.ts";
import { findAction } from "./state.ts";

export function expireActions(d: Decision, at: number) {
  for (const open of d.state.actions) {
    if (open.action.state !== "pending" || Date.parse(open.action.expires_at) > at) continue;
    settle(d, open, { state: "expired", reason: "Nobody approved it in time." });
  }
}

/** A person's decision counts only for the very action that they saw, in the state that they saw it in. */
export function sign(d: Decision, input: InputOf<"approve" | "reject" | "resolve">) {
  expireActions(d, d.now);
  const open = findAction(d.state, input.action_id);
  if (open?.action.hash !== input.hash) return;
  if (open.action.state !== (input.type === "resolve" ? "unknown" : "pending")) return;

  const signature = { by: input.by, at: d.timestamp };
  if (input.type === "approve") dispatch(d, open, { approved: signature });
  else if (input.type === "reject") settle(d, open, { state: "rejected", rejected: signature, reason: input.reason });
  else settle(d, open, { state: input.outcome, resolved: signature, reason: input.reason });
}
