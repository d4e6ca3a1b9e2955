import { type Action, type Note, openStates, PERSON, type Remark, TRIAGE } from "@ops-copilot/schemas";
import { copyOf } from "./copy.ts";
import type { Event } from "./events.ts";
import { caseAfter } from "./evolve-case.ts";
import { applyToTurn, newTurn, wordsOf } from "./evolve-turn.ts";
import { type Accepted, type Conversation, type FollowUp, newConversation, type TaskState } from "./state.ts";
import { trim } from "./trim.ts";

const REMARKS_KEPT = 10;

function changeTask(state: Conversation, id: string, change: (task: TaskState) => Partial<TaskState>) {
  state.tasks = state.tasks.map((task) => (task.id === id ? { ...task, ...change(task) } : task));
}

function changeActions(state: Conversation, change: (action: Action) => Partial<Action> | false) {
  state.actions = state.actions.map((open) => {
    const changed = change(open.action);
    return changed ? { ...open, action: { ...open.action, ...changed } } : open;
  });
}

function addNotes(state: Conversation, notes: Note[]) {
  if (state.turn) state.turn.notes = [...state.turn.notes, ...notes];
  else state.history = trim([...state.history, ...notes]);
}

/** No amount of later chat pushes out the remark that an approver has to see. */
function latestRemarks(remarks: Remark[]) {
  const unclear = remarks.findLast(({ understood }) => !understood);
  return remarks.filter((remark, index) => remark === unclear || index >= remarks.length - REMARKS_KEPT);
}

const isSameCheck = (a: FollowUp, b: FollowUp) => a.check && a.owner === b.owner && a.check.key === b.check?.key;

function endTurn(state: Conversation, { said, gist = said?.text, understood }: Extract<Event, { type: "turn_ended" }>) {
  const { requests = [], notes = [], followUp } = state.turn ?? {};
  state.turn = undefined;
  // A check that found no news would only crowd the trace, and an operator's turn is no part of the chat.
  if (followUp?.instruction || (followUp?.check && !said)) return;
  const heard = requests.map((request): Note => ({ type: "message", by: "user", text: wordsOf(request) }));
  state.history = trim([...state.history, ...heard, ...notes, ...(said ? [said] : [])]);
  state.misunderstandings = understood ? 0 : state.misunderstandings + Number(understood === false);
  if (followUp) return;
  state.repeats = gist === state.lastAnswer ? state.repeats + 1 : 0;
  state.lastAnswer = gist;
}

/** Sets fields of a fresh copy and of its turn. Everything below those is shared with older states, and is replaced whole. */
function apply(state: Conversation, event: Event) {
  const { turn, waiting } = state;
  if (state.case || event.type === "case_queued") state.case = caseAfter(state, event);
  if (turn) applyToTurn(turn, event);
  switch (event.type) {
    case "request_accepted": {
      const { actor, language, at, request_id, context, caller, reply_to, isOwnOnly } = event.request;
      if (!state.actor) state.caller = caller ?? reply_to;
      state.isOwnOnly = isOwnOnly;
      state.actor = { kind: actor.kind, id: actor.id };
      state.language = language;
      state.lastRequestAt = at;
      state.lastRequestId = request_id;
      state.context = context ?? state.context;
      state.waiting = [...waiting, event.request];
      state.grants = actor.grants;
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
      state.turn = newTurn(state, waiting.slice(0, event.requests), event.deadline);
      state.waiting = waiting.slice(event.requests);
      state.question = undefined;
      break;
    case "turn_extended": {
      state.waiting = waiting.slice(event.requests);
      if (!turn) break;
      const { question, parts, preface, firstOwner, modelCallsHeld, usage } = turn;
      state.turn = newTurn(state, [...turn.requests, ...waiting.slice(0, event.requests)], turn.deadline);
      Object.assign(state.turn, { question, parts, preface, firstOwner, modelCallsHeld, usage });
      break;
    }
    case "follow_up_planned": {
      const others = state.followUps.filter((other) => !isSameCheck(other, event.followUp));
      state.followUps = [...others, event.followUp].sort((a, b) => a.due - b.due);
      break;
    }
    case "follow_up_started":
      state.turn = newTurn(state, [], event.deadline, state.followUps[0]);
      state.followUps = state.followUps.slice(1);
      break;
    case "follow_ups_dropped":
      state.followUps = [];
      break;
    case "turn_ended":
      endTurn(state, event);
      break;
    case "question_asked":
      state.question = event.question;
      break;
    case "state_kept": {
      const { owner, data, bytes } = event;
      state.ownerStates = [...state.ownerStates.filter((kept) => kept.owner !== owner), { owner, data, bytes }];
      break;
    }
    case "owner_changed":
      state.owner = event.to;
      // A yes belongs to the last thing said, and from here on that may be a person's words.
      if (event.to === PERSON) state.question = undefined;
      addNotes(state, [{ type: "decision", by: event.from, text: `Handed to ${event.to}: ${event.reason}` }]);
      break;
    case "noted":
      addNotes(state, event.notes);
      break;
    case "task_opened":
      state.tasks = [...state.tasks, event.task];
      break;
    case "task_rested":
      changeTask(state, event.id, () => ({ resting: true, due: event.until }));
      break;
    case "task_retried": {
      const { id, due, modelCalls } = event;
      changeTask(state, id, ({ attempt, writer }) => ({
        attempt: attempt + 1,
        resting: false,
        due,
        modelCalls,
        writer: event.writer ?? writer,
      }));
      break;
    }
    case "task_closed":
      state.tasks = state.tasks.filter(({ id }) => id !== event.id);
      break;
    case "results_gathered":
      addNotes(
        state,
        event.results.map(({ capability, data }) => toolResult(event.by, capability, data)),
      );
      break;
    case "action_proposed":
    case "action_derived": {
      const { action, origin, bytes, interrupted } = event;
      state.actions = [...state.actions, { action, origin, bytes, interrupted }];
      break;
    }
    case "action_changed":
      if (openStates.includes(event.change.state)) changeActions(state, ({ id }) => id === event.id && event.change);
      else state.actions = state.actions.filter((open) => open.action.id !== event.id);
      break;
    case "remarked":
      changeActions(
        state,
        ({ state, remarks = [], request_id }) =>
          state === "pending" &&
          request_id !== turn?.origin.request_id && { remarks: latestRemarks([...remarks, ...event.remarks]) },
      );
      break;
    case "case_released":
      state.misunderstandings = 0;
      break;
    case "started_afresh":
      Object.assign(state, { owner: TRIAGE, history: [], ownerStates: [], misunderstandings: 0, repeats: 0 });
      Object.assign(state, { question: undefined, context: undefined, lastAnswer: undefined });
      break;
    case "erased":
      Object.assign(state, newConversation(state.id, state.version));
      break;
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
