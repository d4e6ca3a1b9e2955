import { decide } from "../core/decide.ts";
import { digest, type Input, type InputOf, type Rules } from "../core/decision.ts";
import { eventsOf } from "../core/events.ts";
import { afterStep } from "../core/evolve.ts";
import { readProposal } from "../core/proposals.ts";
import type { Step } from "../store/step.ts";
import type { Claim, Write } from "../store/store.ts";
import type { Known } from "./cache.ts";

/** A step that is decided and not yet written. */
export type Plan = Write & { known: Known };

const sorted = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export function fingerprintOf({ request: { actor, text, command } }: InputOf<"request">) {
  const content = [actor.kind, actor.id, actor.grants.toSorted(), text, command && JSON.stringify(command, sorted)];
  return digest(...content).slice(0, 16);
}

/** Undefined if the input changes nothing. */
export function plan(known: Known, input: Input, now: number, rules: Rules): Plan | undefined {
  const { state: before, requestIds } = known;
  const isRequest = input.type === "request";
  if (isRequest && requestIds.has(input.request.id)) return;
  const { events, state } = decide(before, input, now, rules);
  if (events.length === 0) return;
  const step: Step = {
    conversation: before.id,
    seq: before.version + 1,
    at: now,
    input: input.type,
    requestId: isRequest ? input.request.id : undefined,
    fingerprint: isRequest ? fingerprintOf(input) : undefined,
    events,
  };
  return { known, step, before, after: afterStep(state, []) };
}

/** The resources that an input proposes to change, if it does. */
export function claimOf(input: Input, rules: Rules): Claim | undefined {
  if (input.type !== "reply" || input.reply.outcome.type !== "propose") return;
  const { proposal } = input.reply.outcome;
  const read = readProposal(rules.catalogue, proposal);
  if (typeof read !== "string") return { subject: read.subject, kind: proposal.kind, resources: read.resources };
}

/** What a proposal's step asks of other conversations. */
export function displacementsOf({ events }: Step) {
  const inputs = new Map<string, InputOf<"displace">>();
  for (const { id, conversation_id } of eventsOf(events, "action_displaced")) {
    inputs.set(conversation_id, {
      type: "displace",
      action_ids: [...(inputs.get(conversation_id)?.action_ids ?? []), id],
    });
  }
  return inputs;
}
