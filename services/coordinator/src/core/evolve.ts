import { addUsage, type Note, noUsage, openStates, PERSON, TRIAGE } from "@ops-copilot/schemas";
import { copyOf } from "./copy.ts";
import type { Event } from "./events.ts";
import {
  type Accepted,
  type Conversation,
  type FollowUp,
  newConversation,
  type TaskState,
  type TurnState,
} from "./state.ts";
import { trim } from "./trim.ts";

function newTurn(requests: Accepted[], deadline: number, followUp?: FollowUp): TurnState {
  const last = requests.at(-1);
  const source = followUp ?? (last && { actor: last.actor, origin: originOf(last) });
  if (!source) throw new Error("a turn needs a request or a follow-up");
  return {
    requests,
    followUp,
    origin: source.origin,
    actor: source.actor,
    deadline,
    intent: undefined,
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

export const originOf = ({ request_id, language, traceparent, reply_to }: Accepted) => ({
  request_id,
  language,
  traceparent,
  reply_to,
});

export const wordsOf = ({ text, command }: Accepted) => text ?? `/${command?.name}`;

function changeTask(state: Conversation, id: string, change: (task: TaskState) => Partial<TaskState>) {
  state.tasks = state.tasks.map((task) => (task.id === id ? { ...task, ...change(task) } : task));
}

function addNotes(state: Conversation, notes: Note[]) {
  if (state.turn) state.turn.notes = [...state.turn.notes, ...notes];
  else state.history = trim([...state.history, ...notes]);
}

/** Sets fields of a fresh copy and of its turn. Everything below those is shared with older states, and is replaced whole. */
function apply(state: Conversation, event: Event) {
  const { turn, waiting } = state;
  switch (event.type) {
    case "request_accepted": {
      const { actor, language, at } = event.request;
      state.actor = { kind: actor.kind, id: actor.id };
      state.language = language;
      state.lastRequestAt = at;
      state.waiting = [...waiting, event.request];
      break;
    }
    case "request_dropped":
      state.waiting = waiting.filter(({ request_id }) => request_id !== event.request_id);
      break;
    case "requests_returned": {
      if (!turn) break;
      const isReturned = ({ request_id }: Accepted) => event.request_ids.includes(request_id);
      state.waiting = [...turn.requests.filter(isReturned), ...waiting];
      turn.requests = turn.requests.filter((one) => !isReturned(one));
      break;
    }
    case "turn_started":
      state.turn = newTurn(waiting.slice(0, event.requests), event.deadline);
      state.waiting = waiting.slice(event.requests);
      break;
    case "turn_extended":
      state.waiting = waiting.slice(event.requests);
      if (!turn) break;
      state.turn = newTurn([...turn.requests, ...waiting.slice(0, event.requests)], turn.deadline);
      state.turn.modelCallsHeld = turn.modelCallsHeld;
      state.turn.usage = turn.usage;
      break;
    case "follow_up_planned":
      state.followUps = [...state.followUps, event.followUp].sort((a, b) => a.due - b.due);
      break;
    case "follow_up_started":
      state.turn = newTurn([], event.deadline, state.followUps[0]);
      state.followUps = state.followUps.slice(1);
      break;
    case "turn_ended": {
      const { requests = [], notes = [] } = turn ?? {};
      const heard = requests.map((request): Note => ({ type: "message", by: "user", text: wordsOf(request) }));
      state.history = trim([...state.history, ...heard, ...notes, ...(event.said ? [event.said] : [])]);
      state.misunderstandings = event.understood ? 0 : state.misunderstandings + Number(event.understood === false);
      state.turn = undefined;
      break;
    }
    case "owner_asked":
      if (turn) turn.ownerTurns++;
      break;
    case "owner_changed":
      state.owner = event.to;
      if (event.to === PERSON) state.followUps = [];
      addNotes(state, [{ type: "decision", by: event.from, text: `Handed to ${event.to}: ${event.reason}` }]);
      if (!turn) break;
      turn.handoffs++;
      turn.hasDelegated = false;
      break;
    case "intent_read":
      if (turn) turn.intent = event.intent;
      break;
    case "noted":
      addNotes(state, event.notes);
      break;
    case "delegated":
      if (!turn) break;
      turn.hasDelegated = true;
      turn.contractKeys = [...turn.contractKeys, ...event.keys];
      break;
    case "task_opened":
      state.tasks = [...state.tasks, event.task];
      if (turn) turn.modelCallsHeld += event.task.modelCalls;
      break;
    case "task_rested":
      changeTask(state, event.id, () => ({ resting: true, due: event.until }));
      break;
    case "task_retried": {
      const { id, due, modelCalls } = event;
      changeTask(state, id, ({ attempt, writer = event.writer }) => ({
        attempt: attempt + 1,
        resting: false,
        due,
        modelCalls,
        writer,
      }));
      if (turn) turn.modelCallsHeld += modelCalls;
      break;
    }
    case "task_closed":
      state.tasks = state.tasks.filter(({ id }) => id !== event.id);
      break;
    case "model_used":
      if (!turn) break;
      turn.modelCallsHeld -= event.released;
      turn.usage = addUsage(turn.usage, event.usage);
      break;
    case "results_gathered":
      addNotes(
        state,
        event.results.map(({ capability, data }) => toolResult(event.by, capability, data)),
      );
      if (turn) turn.results = [...turn.results, ...event.results];
      break;
    case "recovery_chosen":
      if (turn && event.recovery === "retry") turn.retries++;
      break;
    case "gap_left":
      if (turn) turn.gaps = [...turn.gaps, event.gap];
      break;
    case "action_proposed": {
      const { action, origin, bytes } = event;
      state.actions = [...state.actions, { action, origin, bytes }];
      if (turn) turn.actions = [action, ...turn.actions];
      break;
    }
    case "action_changed": {
      const { id, change } = event;
      state.actions = openStates.includes(change.state)
        ? state.actions.map((open) =>
            open.action.id === id ? { ...open, action: { ...open.action, ...change } } : open,
          )
        : state.actions.filter((open) => open.action.id !== id);
      if (turn) turn.actions = turn.actions.map((action) => (action.id === id ? { ...action, ...change } : action));
      break;
    }
    case "case_queued":
      state.case = event.case;
      break;
    case "case_claimed":
      state.case &&= { ...state.case, claimedBy: event.by };
      break;
    case "case_released":
      state.case = undefined;
      state.misunderstandings = 0;
      break;
    case "started_afresh":
      state.owner = TRIAGE;
      state.history = [];
      state.misunderstandings = 0;
      break;
    case "erased":
      Object.assign(state, newConversation(state.id, state.version));
      break;
    default:
      event.type satisfies "responded" | "action_displaced" | "remembered" | "forgot";
  }
}

export function evolve(before: Conversation, event: Event) {
  const state = copyOf(before);
  apply(state, event);
  return state;
}

export const toolResult = (by: string, text: string, data: Note["data"]): Note => ({
  type: "tool_result",
  by,
  text,
  data,
});

/** The conversation after one step. */
export function afterStep(before: Conversation, events: Event[]) {
  const state = copyOf(before);
  for (const event of events) apply(state, event);
  state.version++;
  return state;
}
