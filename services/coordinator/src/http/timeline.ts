import type { Timeline, TimelineEvent } from "@ops-copilot/schemas";
import type { Event } from "../core/events.ts";
import type { Step } from "../store/step.ts";

const pick = <T, Field extends keyof T>(from: T, ...fields: Field[]) =>
  Object.fromEntries(fields.map((field) => [field, from[field]])) as Pick<T, Field>;

/** What is published of a stored event. The rest is the hub's bookkeeping and its owners' state, free to change. */
function published(event: Event): TimelineEvent | undefined {
  switch (event.type) {
    case "request_accepted":
    case "request_set_aside": {
      const { traceparent, reply_to, caller, at, isLanguageUnknown, isOwnOnly, ...request } = event.request;
      return { type: "request_accepted", request };
    }
    case "intent_read":
      return pick(event, "type", "intent", "readings");
    case "question_asked": {
      const { id, multiple = false, choices } = event.question;
      const shown = choices.map((choice) => pick(choice, "value", "label", "text"));
      return { type: event.type, question: { id, multiple, choices: shown } };
    }
    case "task_opened":
      return { type: event.type, task: pick(event.task, "id", "agent", "purpose", "contract") };
    case "task_retried":
      return pick(event, "type", "id");
    case "model_used":
      return pick(event, "type", "task", "usage");
    case "responded":
      return pick(event, "type", "response", "latencyMs");
    case "action_proposed":
    case "action_derived":
      return { type: event.type, action: event.action };
    case "case_queued":
      return { type: event.type, case: pick(event.case, "reason", "priority") };
    case "parts_planned":
    case "part_unhandled":
    case "owner_changed":
    case "noted":
    case "task_closed":
    case "results_gathered":
    case "recovery_chosen":
    case "action_changed":
    case "action_displaced":
    case "remarked":
    case "remembered":
    case "forgot":
    case "case_claimed":
    case "case_passed":
    case "case_noted":
    case "case_released":
    case "started_afresh":
    case "erased":
      return event;
  }
}

/** Staff need the rest of a damaged conversation most of all, so an event that cannot be read is left out. */
function readable(event: Event) {
  try {
    return published(event) ?? [];
  } catch {
    return [];
  }
}

/** A step of pure bookkeeping stays, with no events, so that a page's first `seq` says where the next one ends. */
export const timelineSteps = (stored: Step[]): Timeline["steps"] =>
  stored
    .filter(({ events }) => events.length > 0)
    .map(({ seq, at, input, events }) => ({
      seq,
      at: new Date(at).toISOString(),
      input,
      events: events.flatMap(readable),
    }));
