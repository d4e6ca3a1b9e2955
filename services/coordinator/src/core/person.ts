import { PERSON, scopeOf, TRIAGE } from "@ops-copilot/schemas";
import type { Decision, InputOf } from "./decision.ts";
import { originOf, wordsOf } from "./evolve.ts";
import { endTurn, update } from "./respond.ts";
import type { Accepted } from "./state.ts";
import { abandonTurnTasks, openTask } from "./tasks.ts";

const BRIEFS = 5;

export const changeOwner = (d: Decision, to: string, reason: string) =>
  d.emit({ type: "owner_changed", from: d.state.owner, to, reason });

/** Queues the conversation for a person, at once: a running turn loses its tasks and is answered `with_person`. */
export function handToPerson(d: Decision, reason: string, about: Accepted[] = d.turn.requests) {
  const priority = reason === "emergency" ? "emergency" : "normal";
  const queued = d.state.case;
  if (queued) {
    if (priority === "emergency") d.emit({ type: "case_queued", case: { ...queued, reason, priority } });
    return;
  }
  const last = about.at(-1);
  if (!last) throw new Error("a case needs a request");
  if (d.state.turn?.followUp) endTurn(d);
  abandonTurnTasks(d);
  const origin = originOf(last);
  d.emit({ type: "case_queued", case: { reason, priority, queuedAt: d.now, origin, from: d.state.owner } });
  changeOwner(d, PERSON, reason);

  for (const contract of d.rules.brief(about.map(wordsOf).join("\n"), scopeOf(last.actor)).slice(0, BRIEFS)) {
    const agent = d.rules.catalogue.capabilities.get(contract.capability)?.agent.name;
    if (agent) openTask(d, { purpose: "brief", agent, contract, traceparent: origin.traceparent });
  }
}

/** What the user hears while a person has the conversation. */
export function personText(d: Decision) {
  const { wording } = d.rules;
  const { language } = d.turn.origin;
  const queued = d.state.case;
  const isNews = queued && (queued.queuedAt === d.now || queued.priority === "emergency");
  return isNews ? wording.withPerson(queued.reason, language) : wording.phrase("still_with_person", language);
}

export function claim(d: Decision, { by }: InputOf<"claim">) {
  if (d.state.case && !d.state.case.claimedBy) d.emit({ type: "case_claimed", by });
}

export function say(d: Decision, { by, text }: InputOf<"say">) {
  if (d.state.case?.claimedBy !== by) return;
  d.emit({ type: "noted", notes: [{ type: "message", by: PERSON, text, data: { operator: by } }] });
  update(d, d.state.case.origin, { status: "with_person", text });
}

export function release(d: Decision, { by, force }: InputOf<"release">) {
  const { case: queued, actor } = d.state;
  if (!queued || !actor || (queued.claimedBy !== by && !force)) return;
  const { agents, manifests } = d.rules.catalogue;
  const home = manifests.find((agent) => agent.home_of.includes(actor.kind))?.name ?? TRIAGE;
  d.emit({ type: "case_released", by });
  changeOwner(d, queued.from !== TRIAGE && agents.has(queued.from) ? queued.from : home, "Released by a person.");
}
