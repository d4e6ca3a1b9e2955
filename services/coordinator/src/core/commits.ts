import { type Action, type CommitOutcome, type Failure, failure } from "@ops-copilot/schemas";
import { hashOf, settle } from "./actions.ts";
import type { Decision } from "./decision.ts";
import { endTurn } from "./respond.ts";
import { findAction, isOfTurn, NEVER, type OpenAction, type TaskState } from "./state.ts";
import { backoffMs, openTask, retryTask } from "./tasks.ts";

const MINUTE_MS = 60_000;
const HELD_RECHECK_MS = 2_000;

/** The hub asks again, with the same key, until both figures are passed. Then an operator must find out. */
const patience = {
  pending: { attempts: 5, ms: 180 * MINUTE_MS },
  unknown: { attempts: 6, ms: 0 },
  failure: { attempts: 8, ms: 10 * MINUTE_MS },
};

/** The only way to a commit task. */
export function dispatch(d: Decision, open: OpenAction, { approved }: Pick<Action, "approved">) {
  const { action, origin } = open;
  const declared = d.rules.catalogue.actions.get(action.kind);
  if (!declared) return settle(d, open, { state: "failed", approved, reason: "No agent makes such changes any more." });
  const { agent, spec } = declared;
  const isCleared = spec.reversible || (approved && action.verdict?.pass);
  if (!isCleared || hashOf(action) !== action.hash) throw new Error(`${action.id} lacks a verdict or an approval`);

  d.emit({ type: "action_changed", id: action.id, change: { state: "committing", approved } });
  const contract = {
    capability: action.kind,
    input: {},
    objective: "Commit this action once, if its criteria still hold on fresh data.",
    output_format: "outcome",
    source: ["conversation", ...agent.sources],
    scope: [action.subject],
  };
  const held = d.rules.switches.no_commits ? { attempt: 0, resting: true, due: d.now + HELD_RECHECK_MS } : {};
  const { traceparent } = origin;
  openTask(d, { purpose: "commit", agent: agent.name, contract, actionId: action.id, traceparent, ...held });
  if (d.rules.switches.no_commits) stopWaiting(d, action.id, failure("unavailable", contract, "Commits are paused."));
}

export function resendCommit(d: Decision, task: TaskState, writer?: string) {
  if (d.rules.switches.no_commits) d.emit({ type: "task_rested", id: task.id, until: d.now + HELD_RECHECK_MS });
  else retryTask(d, task, writer);
}

/** A reversible action is answered when it is done. If that takes long, the user hears so, and gets an update. */
function stopWaiting(d: Decision, actionId: string, why: Failure) {
  if (!isOfTurn(d.state, actionId)) return;
  const text = d.rules.wording.phrase("unconfirmed", d.turn.origin.language);
  endTurn(d, { status: "partial", text, failures: [why] }, true);
}

function askAgain(d: Decision, task: TaskState, open: OpenAction, cause: keyof typeof patience, why: Failure) {
  const { attempts, ms } = patience[cause];
  const givesUp = task.attempt >= attempts && d.now - task.openedAt >= ms;
  const waitMs = Math.min(Math.max(backoffMs(d, task, 250), (why.retry_after ?? 0) * 1000), MINUTE_MS);
  d.emit({
    type: "recovery_chosen",
    task: task.id,
    agent: task.agent,
    failure: why,
    recovery: givesUp ? "hand_to_person" : "ask_by_key",
    reason: givesUp ? "The outcome stays unknown." : `The write may still land; asking again in ${waitMs} ms.`,
  });
  // The task stays open, so that a late answer from the backend still closes the action.
  d.emit({ type: "task_rested", id: task.id, until: givesUp ? NEVER : Math.ceil(d.now + waitMs) });
  if (givesUp) settle(d, open, { state: "unknown", reason: why.message }, [why]);
  else if (task.attempt > 1) stopWaiting(d, open.action.id, why);
}

export function onCommitFailure(d: Decision, task: TaskState, why: Failure) {
  const open = findAction(d.state, task.actionId);
  if (open) askAgain(d, task, open, "failure", { ...why, partial_results: [], suggested_alternatives: [] });
}

export function onCommitOutcome(
  d: Decision,
  task: TaskState,
  { state, reason, writer }: CommitOutcome,
  isCurrent: boolean,
) {
  const open = findAction(d.state, task.actionId);
  if (!open) return;
  if (state === "applied") return settle(d, open, { state: "committed", reason: "The backend confirmed it." });
  // An earlier attempt's "nothing written" says nothing of the attempts sent since.
  if (!isCurrent) return;
  if (state === "ready" && writer && !task.writer) return resendCommit(d, task, writer);

  const isFinal = state === "stale" || state === "refused";
  const message = reason || `The backend's answer was "${state}".`;
  const why = failure(isFinal ? "conflict" : "timeout", task.contract, message, { attempts: task.attempt });
  if (isFinal) settle(d, open, { state: state === "stale" ? "stale" : "failed", reason: message }, [why]);
  else askAgain(d, task, open, state === "pending" ? "pending" : "unknown", why);
}
