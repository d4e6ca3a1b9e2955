import {
  failure,
  type Handoff,
  limits,
  type MessagePart,
  type Outcome,
  PERSON,
  supportManifest,
  TRIAGE,
  UNKNOWN,
} from "@ops-copilot/schemas";
import type { Decision } from "./decision.ts";
import { endTurn, refuseTurn } from "./endings.ts";
import { changeOwner, handToPerson, withPersonEnding } from "./person.ts";
import { recoverFromRefusal } from "./recovery.ts";
import { REQUEST } from "./respond.ts";
import { type TaskState, usersPendingIn } from "./state.ts";
import { openTask, turnContract } from "./tasks.ts";

/** The owner's reply broke a rule, so it counts as a failure of its turn. */
export const rejectReply = (d: Decision, type: "bad_response" | "forbidden" | "limit_exceeded", message: string) =>
  recoverFromRefusal(d, "turn", failure(type, { capability: "turn", input: {} }, message));

/** Changes the owner. Whoever asks for the move, the target must be an owner that serves this actor. */
export function moveTo(d: Decision, to: string, reason: string): void {
  if (to === d.state.owner) return;
  const { agents, absent, intents } = d.rules.catalogue;
  const { intent, actor, requests } = d.turn;
  const target = agents.get(to);
  if (to === PERSON || (!target && absent.includes(to))) {
    handToPerson(d, intent ?? requests[0]?.command?.name ?? "agent_asked");
  } else if (target && !target.serves.includes(actor.kind)) {
    refuseTurn(
      d,
      failure("forbidden", REQUEST, `${to} does not serve a ${actor.kind}.`),
      d.say.phrase("not_for_actor"),
    );
  } else if (target?.role === "delegate" && intents.get(intent ?? "")?.agent === target) {
    moveTo(d, supportManifest.name, reason);
  } else if (target?.role !== "owner" || to === TRIAGE) {
    rejectReply(d, "bad_response", "The handoff names no owner.");
  } else if (d.turn.handoffs >= limits.request.handoffs) stopCircling(d);
  else changeOwner(d, to, reason);
}

/** Ends a request that has used up its handoffs or its turns with owners. */
export function stopCircling(d: Decision) {
  const circles = failure("limit_exceeded", REQUEST, "The agents passed the request around without answering it.");
  // A follow-up has no request to hand over, so its update names the failure.
  if (d.turn.followUp) return recoverFromRefusal(d, "turn", circles);
  d.emit({ type: "gap_left", gap: { failure: circles, recovery: "hand_to_person" } });
  handToPerson(d, "hop_limit");
}

/** A person comes last, because the agents are done with a message once it is handed over. */
function planParts(d: Decision, parts: MessagePart[]) {
  const doable = parts.filter(({ to }) => to).sort((a, b) => Number(a.to === PERSON) - Number(b.to === PERSON));
  if (doable.length === 0) return handToPerson(d, "agent_asked");
  for (const { to, text } of parts) if (!to) d.emit({ type: "part_unhandled", text });
  d.emit({ type: "parts_planned", parts: [...doable, ...d.turn.parts].slice(0, 2 * limits.partsPerMessage) });
}

export function startNextPart(d: Decision) {
  const [part] = d.turn.parts;
  d.emit({ type: "part_started" });
  moveTo(d, part?.to ?? PERSON, `Part of the message reads as ${part?.intent}.`);
}

export function handOff(d: Decision, { to, intent, reason, parts, text }: Handoff, from = d.state.owner) {
  if (parts && from === TRIAGE) return planParts(d, parts);
  if (to === PERSON) {
    handToPerson(d, intent ?? "agent_asked");
    return text ? endTurn(d, withPersonEnding(d, text)) : undefined;
  }
  if (to !== undefined) {
    if (intent && intent !== d.turn.intent) d.emit({ type: "intent_read", intent });
    return moveTo(d, to, reason);
  }
  if (d.turn.intent !== undefined || d.state.owner === TRIAGE) return stopCircling(d);
  const parting = text ? { text, intent } : undefined;
  openTask(d, { purpose: "route", agent: TRIAGE, contract: turnContract(d.manifest(TRIAGE), d.turn), parting });
}

/** The agent whose proposal this conversation last sent for approval, if it still waits. */
export function proposer(d: Decision) {
  const pending = usersPendingIn(d.state).at(-1);
  const name = pending && d.rules.catalogue.actions.get(pending.action.kind)?.agent.name;
  return name && d.rules.catalogue.agents.has(name) ? name : undefined;
}

/** Triage's reading of a message that the owner could not place. It routes, and never speaks. */
export function onRoute(d: Decision, { parting }: TaskState, outcome: Outcome) {
  const intent = ("intent" in outcome && outcome.intent) || UNKNOWN;
  const readings = outcome.type === "answer" ? outcome.readings : undefined;
  const isOtherBusiness =
    outcome.type === "handoff" && (outcome.parts ?? [outcome]).every((part) => part.intent !== parting?.intent);
  d.emit({ type: "intent_read", intent, readings, preface: isOtherBusiness ? parting?.text : undefined });
  if (outcome.type === "handoff" && (outcome.to || outcome.parts)) return handOff(d, outcome, TRIAGE);
  // "No, make it 85" means nothing to triage, but may to the agent whose proposal is still open.
  const author = intent === UNKNOWN && proposer(d);
  if (author) moveTo(d, author, "It may be about the open proposal.");
}
