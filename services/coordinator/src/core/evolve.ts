import { addUsage, type Note, noUsage, openStates, PERSON, TRIAGE } from "@ops-copilot/schemas";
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

const inTurn = (state: Conversation, change: (turn: TurnState) => Partial<TurnState>): Conversation =>
  state.turn ? { ...state, turn: Object.assign({ ...state.turn }, change(state.turn)) } : state;

const inTask = (state: Conversation, id: string, change: (task: TaskState) => Partial<TaskState>) => ({
  ...state,
  tasks: state.tasks.map((task) => (task.id === id ? { ...task, ...change(task) } : task)),
});

const withNotes = (state: Conversation, notes: Note[]) =>
  state.turn
    ? inTurn(state, (turn) => ({ notes: [...turn.notes, ...notes] }))
    : { ...state, history: trim([...state.history, ...notes]) };

const holdModelCalls = (state: Conversation, calls: number) =>
  calls === 0 ? state : inTurn(state, (turn) => ({ modelCallsHeld: turn.modelCallsHeld + calls }));

export function evolve(state: Conversation, event: Event): Conversation {
  switch (event.type) {
    case "request_accepted": {
      const { actor, language, at } = event.request;
      const waiting = [...state.waiting, event.request];
      return { ...state, actor: { kind: actor.kind, id: actor.id }, language, lastRequestAt: at, waiting };
    }
    case "request_dropped":
      return { ...state, waiting: state.waiting.filter(({ request_id }) => request_id !== event.request_id) };
    case "requests_returned": {
      const isReturned = ({ request_id }: Accepted) => event.request_ids.includes(request_id);
      const waiting = [...(state.turn?.requests.filter(isReturned) ?? []), ...state.waiting];
      return inTurn({ ...state, waiting }, (turn) => ({ requests: turn.requests.filter((one) => !isReturned(one)) }));
    }
    case "turn_started": {
      const turn = newTurn(state.waiting.slice(0, event.requests), event.deadline);
      return { ...state, turn, waiting: state.waiting.slice(event.requests) };
    }
    case "turn_extended":
      return inTurn({ ...state, waiting: state.waiting.slice(event.requests) }, (turn) => ({
        ...newTurn([...turn.requests, ...state.waiting.slice(0, event.requests)], turn.deadline),
        modelCallsHeld: turn.modelCallsHeld,
        usage: turn.usage,
      }));
    case "follow_up_planned":
      return { ...state, followUps: [...state.followUps, event.followUp].sort((a, b) => a.due - b.due) };
    case "follow_up_started":
      return { ...state, turn: newTurn([], event.deadline, state.followUps[0]), followUps: state.followUps.slice(1) };
    case "turn_ended": {
      const { requests = [], notes = [] } = state.turn ?? {};
      const heard = requests.map((request): Note => ({ type: "message", by: "user", text: wordsOf(request) }));
      const history = trim([...state.history, ...heard, ...notes, ...(event.said ? [event.said] : [])]);
      const { understood } = event;
      const misunderstandings = understood ? 0 : state.misunderstandings + Number(understood === false);
      return { ...state, turn: undefined, history, misunderstandings };
    }
    case "owner_asked":
      return inTurn(state, (turn) => ({ ownerTurns: turn.ownerTurns + 1 }));
    case "owner_changed": {
      const text = `Handed to ${event.to}: ${event.reason}`;
      const moved = { ...state, owner: event.to, followUps: event.to === PERSON ? [] : state.followUps };
      const noted = withNotes(moved, [{ type: "decision", by: event.from, text }]);
      return inTurn(noted, (turn) => ({ handoffs: turn.handoffs + 1, hasDelegated: false }));
    }
    case "intent_read":
      return inTurn(state, () => ({ intent: event.intent }));
    case "noted":
      return withNotes(state, event.notes);
    case "delegated":
      return inTurn(state, (turn) => ({ hasDelegated: true, contractKeys: [...turn.contractKeys, ...event.keys] }));
    case "task_opened":
      return holdModelCalls({ ...state, tasks: [...state.tasks, event.task] }, event.task.modelCalls);
    case "task_rested":
      return inTask(state, event.id, () => ({ resting: true, due: event.until }));
    case "task_retried": {
      const { id, due, modelCalls } = event;
      const retried = inTask(state, id, ({ attempt, writer = event.writer }) => ({
        attempt: attempt + 1,
        resting: false,
        due,
        modelCalls,
        writer,
      }));
      return holdModelCalls(retried, modelCalls);
    }
    case "task_closed":
      return { ...state, tasks: state.tasks.filter(({ id }) => id !== event.id) };
    case "model_used":
      return inTurn(holdModelCalls(state, -event.released), (turn) => ({ usage: addUsage(turn.usage, event.usage) }));
    case "results_gathered": {
      const notes = event.results.map(({ capability, data }) => toolResult(event.by, capability, data));
      return inTurn(withNotes(state, notes), (turn) => ({ results: [...turn.results, ...event.results] }));
    }
    case "recovery_chosen":
      return event.recovery === "retry" ? inTurn(state, (turn) => ({ retries: turn.retries + 1 })) : state;
    case "gap_left":
      return inTurn(state, (turn) => ({ gaps: [...turn.gaps, event.gap] }));
    case "action_proposed": {
      const { action, origin, bytes } = event;
      const proposed = { ...state, actions: [...state.actions, { action, origin, bytes }] };
      return inTurn(proposed, (turn) => ({ actions: [action, ...turn.actions] }));
    }
    case "action_changed": {
      const { id, change } = event;
      const actions = openStates.includes(change.state)
        ? state.actions.map((open) =>
            open.action.id === id ? { ...open, action: { ...open.action, ...change } } : open,
          )
        : state.actions.filter((open) => open.action.id !== id);
      return inTurn({ ...state, actions }, (turn) => ({
        actions: turn.actions.map((action) => (action.id === id ? { ...action, ...change } : action)),
      }));
    }
    case "case_queued":
      return { ...state, case: event.case };
    case "case_claimed":
      return { ...state, case: state.case && { ...state.case, claimedBy: event.by } };
    case "case_released":
      return { ...state, case: undefined, misunderstandings: 0 };
    case "started_afresh":
      return { ...state, owner: TRIAGE, history: [], misunderstandings: 0 };
    case "erased":
      return newConversation(state.id, state.version);
    case "responded":
    case "action_displaced":
    case "remembered":
    case "forgot":
      return state;
  }
}

export const toolResult = (by: string, text: string, data: Note["data"]): Note => ({
  type: "tool_result",
  by,
  text,
  data,
});

/** The conversation after one step. */
export const afterStep = (state: Conversation, events: Event[]): Conversation => ({
  ...events.reduce(evolve, state),
  version: state.version + 1,
});
