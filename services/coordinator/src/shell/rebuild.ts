import { guard } from "@ops-copilot/runtime";
import type { Action } from "@ops-copilot/schemas";
import { afterStep } from "../core/evolve.ts";
import { type Accepted, type Conversation, newConversation } from "../core/state.ts";
import type { Stored } from "../store/store.ts";

/** The task named by the first event of a step that starts its conversation again, so that no earlier step is needed. */
export const STORED_STEPS = "stored_steps";

/** What is left of a conversation whose steps cannot be read. */
export interface Remains {
  cause: unknown;
  unanswered: Accepted[];
  latest?: Accepted;
  /** From the actions' own table. */
  actions: Action[];
}

const startsAgain = ({ input, events: [first] }: Stored) =>
  input === "erase" || (first?.type === "recovery_chosen" && first.task === STORED_STEPS);

function applied(state: Conversation, step: Stored) {
  if (step.isUnreadable) throw new Error(`step ${step.seq} is not a step that this release can read`);
  if (step.seq !== state.version + 1) throw new Error(`step ${state.version + 1} is missing`);
  return afterStep(state, step.events);
}

function requestsIn(steps: Stored[]) {
  const unanswered = new Map<string, Accepted>();
  let latest: Accepted | undefined;
  for (const { isUnreadable, events } of steps) {
    // It may have held their responses, and a request must not get two.
    if (isUnreadable) unanswered.clear();
    for (const event of events) {
      if (event.type === "request_accepted" && event.request?.actor) {
        latest = event.request;
        unanswered.set(latest.request_id, latest);
      }
      if (event.type === "responded") unanswered.delete(event.response?.in_reply_to);
    }
  }
  return { unanswered: [...unanswered.values()], latest };
}

/** The state after these further steps. If they cannot be read it is blank, for a guess could repeat a write. */
export function rebuild(before: Conversation, steps: Stored[]): { state: Conversation; remains?: Remains } {
  const version = steps.at(-1)?.seq ?? before.version;
  const restart = steps.findLast(startsAgain);
  const needed = restart ? steps.slice(steps.indexOf(restart)) : steps;
  const start = restart ? newConversation(before.id, restart.seq - 1) : before;
  try {
    return { state: guard(`${before.id} steps to ${version}`, () => needed.reduce(applied, start)) };
  } catch (cause) {
    const requests = requestsIn(needed);
    const actor = requests.latest ? { kind: requests.latest.actor.kind, id: requests.latest.actor.id } : start.actor;
    const { caller, isOwnOnly } = requests.latest ?? start;
    return {
      state: { ...newConversation(before.id, version), actor, caller, isOwnOnly },
      remains: { cause, actions: [], ...requests },
    };
  }
}
