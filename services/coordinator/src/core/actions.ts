import {
  type Action,
  type ActionState,
  type Catalogue,
  type Failure,
  failure,
  linesOf,
  openStates,
  type Status,
} from "@ops-copilot/schemas";
import { type Decision, digest } from "./decision.ts";
import type { ActionChange } from "./events.ts";
import { endTurn, summaryOf, update } from "./respond.ts";
import { isOfTurn, type OpenAction } from "./state.ts";
import { closeTask } from "./tasks.ts";

export const hashOf = ({ id, kind, payload, criteria, display }: Omit<Action, "hash">) =>
  digest(id, kind, payload, criteria, display);

/** An action outlives an agent that leaves the catalogue, though its lines can then no longer be read. */
export function linesIn(catalogue: Catalogue, action: Action) {
  const spec = catalogue.actions.get(action.kind)?.spec;
  return spec ? linesOf(action, spec) : [];
}

/** Not yet sent to the backend, so it can still be taken back. */
export const isRevocable = ({ state }: Action) => state === "verifying" || state === "pending";

const statusOf: Partial<Record<ActionState, Status>> = {
  rejected: "refused",
  expired: "failed",
  stale: "failed",
  failed: "failed",
  unknown: "partial",
};

/** Moves an action to an outcome and tells its author: in the response if their turn still waits, else in an update. */
export function settle(d: Decision, { action, origin }: OpenAction, change: ActionChange, failures: Failure[] = []) {
  const settled = { ...action, ...change };
  const endsTurn = d.state.turn?.actions[0]?.id === action.id;
  d.emit({ type: "action_changed", id: action.id, change });
  if (!openStates.includes(change.state)) {
    for (const task of d.state.tasks) if (task.actionId === action.id) closeTask(d, task, change.state);
  }
  const text = d.rules.wording.action(settled, origin.language);
  const status = statusOf[change.state] ?? "answered";
  // With no failure from the backend, what ran out was the wait: for an approval, or for the backend's answer.
  const isBare = status === "failed" && failures.length === 0;
  const ranOut = () => failure("timeout", { capability: action.kind, input: {} }, change.reason || change.state);
  const content = { status, text, failures: isBare ? [ranOut()] : failures };
  if (endsTurn) endTurn(d, content, true);
  else update(d, origin, { ...content, actions: [summaryOf(settled)] });
}

/** Takes back an action for its own conversation's sake, which goes on with its turn. */
export function revoke(d: Decision, open: OpenAction, state: "withdrawn" | "superseded", reason: string) {
  if (isOfTurn(d.state, open.action.id))
    d.emit({ type: "action_changed", id: open.action.id, change: { state, reason } });
  else settle(d, open, { state, reason });
}
