import { failure, limits, type Outcome, PERSON, subjectOf, TRIAGE } from "@ops-copilot/schemas";
import { delegate } from "./contracts.ts";
import type { Decision, InputOf } from "./decision.ts";
import { originOf } from "./evolve.ts";
import { turnTask } from "./outgoing.ts";
import { goInCircles, moveTo, onOwnerOutcome } from "./owner.ts";
import { handToPerson, personText } from "./person.ts";
import { recoverFromRefusal } from "./recovery.ts";
import { endTurn, REQUEST, respond } from "./respond.ts";
import { type Accepted, holdsUpTurn } from "./state.ts";
import { agentLeft, modelAllowance, openTask, turnContract } from "./tasks.ts";

const IDLE_MS = 6 * 3_600_000;

export function accept(d: Decision, { request, traceparent, overLimitSeconds }: InputOf<"request">) {
  const { state, rules } = d;
  const { id, actor, text, command, reply_to } = request;
  if (state.actor && subjectOf(state.actor) !== subjectOf(actor)) return;

  const language = request.language ?? rules.languageOf(text ?? "", state.language);
  const accepted: Accepted = { request_id: id, language, traceparent, reply_to, actor, text, command, at: d.now };
  const alarm = text === undefined ? undefined : rules.screen(text);
  const isOverLimit = overLimitSeconds !== undefined || state.waiting.length >= limits.waitingRequests;
  // No limit keeps a new emergency from a person.
  if (isOverLimit && (alarm !== "emergency" || state.case?.priority === "emergency")) {
    // Even a refused request binds its conversation, so that no stranger can come between it and its repeat.
    if (!state.actor) {
      d.emit({ type: "request_accepted", request: { ...accepted, text: undefined, command: undefined } });
      d.emit({ type: "request_dropped", request_id: id });
    }
    const details = { retry_after: overLimitSeconds ?? 1 };
    const failures = [failure("rate_limited", REQUEST, "Too many messages. Send it again under a new id.", details)];
    const slowDown = rules.wording.phrase("slow_down", language);
    return respond(d, originOf(accepted), { status: "refused", text: slowDown, failures });
  }

  const isIdle = !state.turn && !state.case && d.now - (state.lastRequestAt ?? d.now) > IDLE_MS;
  if (isIdle) d.emit({ type: "started_afresh" });
  d.emit({ type: "request_accepted", request: accepted });
  if (alarm) handToPerson(d, alarm, [accepted]);
}

export function cancel(d: Decision, { request_id }: InputOf<"cancel">) {
  const cancelled = failure("cancelled", REQUEST, "The caller cancelled the request.");
  const content = ({ language }: Accepted) => ({
    status: "failed" as const,
    text: d.rules.wording.failed(cancelled, language),
    failures: [cancelled],
  });
  const isIt = (request: Accepted) => request.request_id === request_id;
  const waiting = d.state.waiting.find(isIt);
  if (waiting) {
    d.emit({ type: "request_dropped", request_id });
    return respond(d, originOf(waiting), content(waiting));
  }
  const running = d.state.turn?.requests.find(isIt);
  // Once a write is on its way, "cancelled" would be untrue.
  if (!running || d.turn.actions.some(({ state }) => state === "committing")) return;
  // The fragments that were being read with it are still wanted, so they get a new turn.
  const request_ids = d.turn.requests.flatMap((request) => (isIt(request) ? [] : request.request_id));
  if (request_ids.length > 0) d.emit({ type: "requests_returned", request_ids });
  endTurn(d, content(running));
}

/** How many waiting messages can be read together with this one. A command always stands alone. */
function fragmentsAfter(first: Accepted, waiting: Accepted[], room: number) {
  const joins = ({ command, actor }: Accepted) =>
    !first.command && !command && String(actor.grants) === String(first.actor.grants);
  const end = waiting.findIndex((request) => !joins(request));
  return Math.min(room, end < 0 ? waiting.length : end);
}

function startTurn(d: Decision) {
  const deadline = d.now + limits.request.timeMs;
  const [first, ...rest] = d.state.waiting;
  if (first) {
    d.emit({ type: "turn_started", requests: 1 + fragmentsAfter(first, rest, limits.fragmentsPerTurn - 1), deadline });
    if (d.rules.switches.all_to_person) handToPerson(d, "switched_off");
    if (d.state.owner === PERSON) return true;
    // An agent that has left the catalogue leaves its conversations to triage.
    if (!d.rules.catalogue.agents.has(d.state.owner)) d.emit({ type: "started_afresh" });
    if (first.command) {
      const owner = d.rules.catalogue.commands.get(first.command.name)?.agent.name ?? TRIAGE;
      moveTo(d, owner, `The command ${first.command.name} is theirs.`);
    }
    return true;
  }
  const [followUp] = d.state.followUps;
  if (!followUp || followUp.due > d.now) return false;
  d.emit({ type: "follow_up_started", deadline });
  for (const refusal of delegate(d, followUp.contracts)) recoverFromRefusal(d, "delegation", refusal);
  return true;
}

function askOwner(d: Decision) {
  if (d.state.owner === PERSON) return endTurn(d, { status: "with_person", text: personText(d) });
  if (d.turn.ownerTurns >= limits.request.ownerTurns) return goInCircles(d);
  if (!d.rules.catalogue.agents.has(d.speaker)) return recoverFromRefusal(d, "turn", agentLeft(d.speaker, REQUEST));
  d.emit({ type: "owner_asked" });
  const owner = d.manifest(d.speaker);
  const work = { purpose: "turn" as const, agent: owner.name, contract: turnContract(owner, d.turn) };
  const lead = d.rules.leads[owner.name];
  const inline = { id: d.nextId(), attempt: 1, due: d.now, modelCalls: modelAllowance(d, owner), ...work };
  const outcome = lead?.(turnTask(d.state, inline, d.rules.catalogue));
  if (!outcome) openTask(d, work);
  else if (!readOnInstead(d, outcome)) onOwnerOutcome(d, outcome);
}

/** Nobody is asked a question whose answer may already be waiting: the turn starts again with those messages. */
export function readOnInstead(d: Decision, outcome: Outcome) {
  const { requests, actions, results } = d.turn;
  const [first] = requests;
  if (!first || outcome.type !== "answer" || outcome.status !== "needs_input") return false;
  if (actions.length > 0 || results.length > 0 || outcome.withdraw || outcome.remember || outcome.forget) return false;
  const more = fragmentsAfter(first, d.state.waiting, limits.fragmentsPerTurn - requests.length);
  if (more > 0) d.emit({ type: "turn_extended", requests: more });
  return more > 0;
}

/** Carries on until the conversation must wait: for a task, a timer or the user. */
export function advance(d: Decision) {
  while (d.state.owner === PERSON || !d.state.tasks.some((task) => holdsUpTurn(d.state, task))) {
    if (d.state.turn) askOwner(d);
    else if (!startTurn(d)) return;
  }
}
