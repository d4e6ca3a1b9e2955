import { addUsage, noUsage } from "@ops-copilot/schemas";
import type { Event } from "./events.ts";
import type { Accepted, Conversation, FollowUp, TurnState, Whole } from "./state.ts";

export const originOf = ({ request_id, language, traceparent, reply_to, caller }: Accepted) => ({
  request_id,
  language,
  traceparent,
  reply_to,
  caller,
});

export const wordsOf = ({ text, picked, command, attachments = [] }: Accepted) =>
  text ?? picked?.labels ?? (command ? `/${command.name}` : attachments.map(({ type }) => `[${type}]`).join(" "));

export function newTurn(
  state: Conversation,
  requests: Accepted[],
  deadline: number,
  followUp?: FollowUp,
): Whole<TurnState> {
  const last = requests.at(-1);
  const source = followUp ?? (last && { actor: last.actor, origin: originOf(last) });
  if (!source) throw new Error("a turn needs a request or a follow-up");
  const question = followUp ? undefined : state.question;
  const picked = question && last?.picked?.values;
  return {
    requests,
    followUp,
    origin: source.origin,
    actor: source.actor,
    deadline,
    firstOwner: state.owner,
    messages: requests.map(({ text }) => text).filter((text) => text !== undefined),
    question,
    picked,
    intent: undefined,
    readings: [],
    parts: question?.parts ?? [],
    answered: [],
    isBetweenParts: false,
    unhandled: [],
    preface: undefined,
    notes: [],
    contractKeys: [],
    hasDelegated: false,
    results: [],
    gaps: [],
    actions: [],
    handoffs: 0,
    ownerTurns: 0,
    retries: 0,
    modelCallsHeld: 0,
    usage: noUsage,
  };
}

/** Each part of a message is worked on as if it had come alone, within the request's one budget. */
const freshPart: Partial<TurnState> = {
  question: undefined,
  picked: undefined,
  readings: [],
  contractKeys: [],
  hasDelegated: false,
  results: [],
  gaps: [],
  actions: [],
  handoffs: 0,
  ownerTurns: 0,
};

/** What an event changes in the running turn, which is a fresh copy. */
export function applyToTurn(turn: TurnState, event: Event) {
  switch (event.type) {
    case "parts_planned":
      turn.parts = event.parts;
      turn.isBetweenParts = true;
      break;
    case "part_started": {
      const [part, ...parts] = turn.parts;
      Object.assign(turn, freshPart, { parts, isBetweenParts: false, intent: part?.intent, messages: [part?.text] });
      break;
    }
    case "part_answered":
      Object.assign(turn, freshPart, { answered: [...turn.answered, event.answer], isBetweenParts: true });
      break;
    case "part_unhandled":
      turn.unhandled = [...turn.unhandled, event.text];
      break;
    case "owner_asked":
      turn.ownerTurns++;
      break;
    case "owner_changed":
      turn.handoffs++;
      turn.hasDelegated = false;
      break;
    case "intent_read":
      turn.intent = event.intent;
      turn.readings = event.readings ?? turn.readings;
      turn.messages = event.messages ?? turn.messages;
      turn.preface = event.preface ?? turn.preface;
      break;
    case "delegated":
      turn.hasDelegated = true;
      turn.contractKeys = [...turn.contractKeys, ...event.keys];
      break;
    case "task_opened":
      turn.modelCallsHeld += event.task.modelCalls;
      break;
    case "task_retried":
      turn.modelCallsHeld += event.modelCalls;
      break;
    case "model_used":
      turn.modelCallsHeld -= event.released;
      turn.usage = addUsage(turn.usage, event.usage);
      break;
    case "results_gathered":
      turn.results = [...turn.results, ...event.results];
      break;
    case "recovery_chosen":
      if (event.recovery === "retry") turn.retries++;
      break;
    case "gap_left":
      turn.gaps = [...turn.gaps, event.gap];
      break;
    case "action_proposed":
      turn.actions = [event.action, ...turn.actions];
      break;
    case "action_changed":
      turn.actions = turn.actions.map((action) => (action.id === event.id ? { ...action, ...event.change } : action));
      break;
  }
}
