import { limits, type Outcome, PERSON, TRIAGE } from "@ops-copilot/schemas";
import { askAboutAttachments, isWordless } from "./attachments.ts";
import { delegate } from "./contracts.ts";
import type { Decision } from "./decision.ts";
import { endTurn } from "./endings.ts";
import { turnTask } from "./outgoing.ts";
import { onOwnerOutcome } from "./owner.ts";
import { agentsMayServe, changeOwner, handToPerson, withPersonEnding } from "./person.ts";
import { onPick } from "./picks.ts";
import { recoverFromRefusal } from "./recovery.ts";
import { takeBack } from "./removals.ts";
import { REQUEST } from "./respond.ts";
import { moveTo, proposer, startNextPart, stopCircling } from "./routing.ts";
import { type Accepted, holdsUpTurn, usersPendingIn } from "./state.ts";
import { agentLeft, modelAllowance, openTask, turnContract } from "./tasks.ts";
import { isLanguageUnknown } from "./unknown-language.ts";

/** How many waiting messages can be read together with this one. A command or an answer always stands alone. */
function fragmentsAfter(first: Accepted, waiting: Accepted[], most: number) {
  const standsAlone = ({ command, picked }: Accepted) => command || picked;
  const joins = (next: Accepted) =>
    !standsAlone(first) && !standsAlone(next) && String(next.actor.grants) === String(first.actor.grants);
  const end = waiting.findIndex((request) => !joins(request));
  return Math.min(most, end < 0 ? waiting.length : end);
}

const retracts = (d: Decision) => usersPendingIn(d.state).length > 0 && d.turn.messages.some(d.rules.retracts);

/** Routes a command, an answer, a bare attachment or a retraction. Anything else stays with the owner. */
function routeWithoutTriage(d: Decision, { command }: Accepted) {
  const { question, picked } = d.turn;
  if (command) {
    const owner = d.rules.catalogue.commands.get(command.name)?.agent.name ?? TRIAGE;
    return moveTo(d, owner, `The command ${command.name} is theirs.`);
  }
  if (question && picked) return onPick(d, question, picked);
  if (d.turn.requests.every(isWordless)) return askAboutAttachments(d);
  // Triage would read "never mind" as cancelling an order.
  const author = !question?.asker && retracts(d) && proposer(d);
  if (author) moveTo(d, author, "It takes back their proposal.");
}

function startTurn(d: Decision) {
  const deadline = d.now + limits.request.timeMs;
  const [first, ...rest] = d.state.waiting;
  if (first) {
    const { owner, waiting } = d.state;
    if (owner === PERSON && agentsMayServe(d) && !waiting.some(({ alarm }) => alarm))
      changeOwner(d, TRIAGE, "The case still waits, and this may be other business.");
    d.emit({ type: "turn_started", requests: 1 + fragmentsAfter(first, rest, limits.fragmentsPerTurn - 1), deadline });
    if (d.rules.switches.all_to_person) handToPerson(d, "switched_off");
    if (d.state.owner === PERSON) return true;
    // An agent that has left the catalogue leaves its conversations to triage.
    if (!d.rules.catalogue.agents.has(d.state.owner)) d.emit({ type: "started_afresh" });
    routeWithoutTriage(d, first);
    return true;
  }
  const [followUp] = d.state.followUps;
  if (!followUp || followUp.due > d.now) return false;
  d.emit({ type: "follow_up_started", deadline });
  if (followUp.instruction) return true;
  for (const refusal of delegate(d, followUp.contracts)) recoverFromRefusal(d, "delegation", refusal);
  return true;
}

/** "Cancel that, I want a human" reaches no agent, so the hub takes the change back. */
function leaveToPerson(d: Decision) {
  const takesBack = d.turn.requests.some(({ alarm }) => alarm) && retracts(d);
  endTurn(d, withPersonEnding(d, takesBack ? takeBack(d, usersPendingIn(d.state).slice(-1)) : undefined));
}

function askOwner(d: Decision) {
  if (d.speaker === PERSON) return leaveToPerson(d);
  if (d.turn.isBetweenParts) return startNextPart(d);
  if (d.turn.ownerTurns >= limits.request.ownerTurns) return stopCircling(d);
  if (!d.rules.catalogue.agents.has(d.speaker)) return recoverFromRefusal(d, "turn", agentLeft(d.speaker, REQUEST));
  d.emit({ type: "owner_asked" });
  const owner = d.manifest(d.speaker);
  const work = { purpose: "turn" as const, agent: owner.name, contract: turnContract(owner, d.turn) };
  const lead = d.rules.leads[owner.name];
  const inline = { id: d.nextId(), attempt: 1, due: d.now, modelCalls: modelAllowance(d, owner), ...work };
  const task = lead && turnTask(d.state, inline, d.rules.catalogue);
  const outcome = task && lead(task);
  // A lead is pure, so it can word one answer twice for someone who has typed only an order's number.
  if (task && outcome?.type === "answer" && isLanguageUnknown(d)) {
    const thai = lead({ ...task, language: "th" });
    if (thai?.type === "answer") outcome.text = `${thai.text}\n\n${outcome.text}`;
  }
  if (!outcome) openTask(d, work);
  else if (!extendTurnInstead(d, outcome)) onOwnerOutcome(d, outcome);
}

/** Nobody is asked a question whose answer may already be waiting: the turn starts again with those messages. */
export function extendTurnInstead(d: Decision, outcome: Outcome) {
  const { requests, actions, results, answered, parts, unhandled } = d.turn;
  const [first] = requests;
  if (!first || outcome.type !== "answer" || outcome.status !== "needs_input") return false;
  if ([actions, results, answered, parts, unhandled].some((done) => done.length > 0)) return false;
  if (outcome.withdraw || outcome.remember || outcome.forget) return false;
  const more = fragmentsAfter(first, d.state.waiting, limits.fragmentsPerTurn - requests.length);
  if (more > 0) d.emit({ type: "turn_extended", requests: more });
  return more > 0;
}

/** Carries on until the conversation must wait: for a task, a timer or the user. */
export function advance(d: Decision) {
  while (d.speaker === PERSON || !d.state.tasks.some((task) => holdsUpTurn(d.state, task))) {
    if (d.state.turn) askOwner(d);
    else if (!startTurn(d)) return;
  }
}
