import { type Failure, failure, limits, type Outcome, type Result } from "@ops-copilot/schemas";
import { runDueActions } from "./approvals.ts";
import { requeueIfQuiet } from "./cases.ts";
import { onCommitFailure, onCommitOutcome, resendCommit } from "./commits.ts";
import { checkResults } from "./contracts.ts";
import type { Decision, InputOf } from "./decision.ts";
import { toolResult } from "./evolve.ts";
import { onOwnerOutcome } from "./owner.ts";
import { recover } from "./recovery.ts";
import { onRoute } from "./routing.ts";
import { findAction, type TaskState } from "./state.ts";
import { agentLeft, closeTask, retryTask } from "./tasks.ts";
import { bytesOf } from "./trim.ts";
import { extendTurnInstead } from "./turns.ts";
import { recordVerdict } from "./verification.ts";

const expected: Record<TaskState["purpose"], Outcome["type"][]> = {
  turn: ["answer", "handoff", "delegate", "propose"],
  route: ["answer", "handoff"],
  delegation: ["result"],
  verify: ["result"],
  case_facts: ["result"],
  commit: ["commit"],
};

/** The outcome if it is what the task asked for, and a failure in its place if not. */
function vetted(d: Decision, { purpose, contract }: TaskState, { outcome, notes }: InputOf<"reply">["reply"]): Outcome {
  const wrong = (message: string): Outcome => ({
    type: "failure",
    failure: failure("bad_response", contract, message),
  });
  if (outcome.type === "failure") return outcome;
  if (!expected[purpose].includes(outcome.type)) return wrong(`"${outcome.type}" is no reply to this task.`);
  if (notes.length > 0 && bytesOf(notes) > limits.traceBytes) return wrong("The reply's notes are too large.");
  if (outcome.type !== "result") return outcome;
  const results = checkResults(d.rules.catalogue, contract, outcome.results);
  const isMany = d.rules.catalogue.capabilities.get(contract.capability)?.spec.many;
  if (!results || (!isMany && results.length !== 1))
    return wrong(`The result is not the ${contract.output_format} asked for.`);
  return { type: "result", results };
}

function onFailure(d: Decision, task: TaskState, why: Failure) {
  if (task.purpose === "commit") onCommitFailure(d, task, why);
  else if (task.purpose === "case_facts") closeTask(d, task, why.failure_type);
  else recover(d, task, why);
}

function onResults(d: Decision, task: TaskState, results: Result[]) {
  if (task.purpose === "verify") return recordVerdict(d, task, results[0]?.data);
  if (task.purpose === "case_facts") {
    return d.emit({
      type: "noted",
      notes: results.map(({ capability, data }) => toolResult(task.agent, capability, data)),
    });
  }
  d.emit({ type: "results_gathered", by: task.agent, results });
  // An alternative gives less than was asked for, so the answer still names what failed.
  if (task.insteadOf) d.emit({ type: "gap_left", gap: { failure: task.insteadOf.failure, recovery: "alternative" } });
}

/** The first valid reply of any attempt closes a task. A failure counts only for the attempt that is running. */
export function onReply(d: Decision, { reply, elsewhere }: InputOf<"reply">) {
  const task = d.state.tasks.find(({ id }) => id === reply.task_id);
  if (!task) return;
  const outcome = vetted(d, task, reply);
  const isCurrent = reply.attempt === task.attempt && !task.resting;
  if (outcome.type === "commit") return onCommitOutcome(d, task, outcome, isCurrent);
  if (outcome.type === "failure" && !isCurrent) return;

  if (task.modelCalls > 0 || reply.usage.model_calls > 0) {
    const released = isCurrent ? Math.max(0, task.modelCalls - reply.usage.model_calls) : 0;
    d.emit({ type: "model_used", task: task.id, usage: reply.usage, released });
  }
  if (outcome.type === "failure") return onFailure(d, task, outcome.failure);

  closeTask(d, task, outcome.type);
  if (outcome.type === "result") return onResults(d, task, outcome.results);
  if (task.purpose === "route") return onRoute(d, task, outcome);
  if (extendTurnInstead(d, outcome)) return;
  if (reply.notes.length > 0)
    d.emit({ type: "noted", notes: reply.notes.map((note) => ({ ...note, by: task.agent })) });
  onOwnerOutcome(d, outcome, elsewhere);
}

/** `at` is when the wake joined the queue: replies sent before then have been read, so later deadlines must wait. */
export function onWake(d: Decision, { at }: InputOf<"wake">) {
  const until = Math.min(at, d.now);
  for (const { id } of d.state.tasks) {
    const task = d.state.tasks.find((open) => open.id === id);
    const isFreed = !d.rules.switches.no_commits && findAction(d.state, task?.actionId)?.action.held;
    if (!task || (task.due > until && !isFreed)) continue;
    if (!task.resting) onFailure(d, task, failure("timeout", task.contract, `${task.agent} did not answer in time.`));
    else if (!d.rules.catalogue.agents.has(task.agent)) onFailure(d, task, agentLeft(task.agent, task.contract));
    else if (task.purpose === "commit") resendCommit(d, task);
    else retryTask(d, task);
  }
  runDueActions(d, until);
  requeueIfQuiet(d, until);
}
