import type {
  Action,
  Data,
  Fact,
  Failure,
  MessagePart,
  Note,
  Remark,
  Response,
  Result,
  Usage,
} from "@ops-copilot/schemas";
import type {
  Accepted,
  Case,
  FollowUp,
  Gap,
  OpenAction,
  OpenQuestion,
  Origin,
  PartAnswer,
  Recovery,
  TaskState,
} from "./state.ts";

export type ActionChange = Pick<Action, "state"> &
  Partial<Pick<Action, "verdict" | "approved" | "rejected" | "resolved" | "reason" | "cause" | "outcomes" | "held">>;

/** An action, or some of its lines, giving way to a newer one or taken back. */
export type Removal = {
  id: string;
  lines?: string[];
  state: "superseded" | "withdrawn";
};

/** What is stored. Changing the meaning of one needs a new format version in the store. */
export type Event =
  | { type: "request_accepted"; request: Accepted }
  /** Kept for staff to see, and otherwise as if it had not come. */
  | { type: "request_set_aside"; request: Accepted }
  | { type: "request_dropped"; request_id: string }
  | { type: "requests_returned"; request_ids: string[] }
  | { type: "turn_started"; requests: number; deadline: number }
  | { type: "turn_extended"; requests: number }
  | { type: "follow_up_started"; deadline: number }
  | { type: "follow_up_planned"; followUp: FollowUp }
  | { type: "follow_ups_dropped" }
  | { type: "parts_planned"; parts: MessagePart[] }
  | { type: "part_started" }
  | { type: "part_answered"; answer: PartAnswer }
  | { type: "part_unhandled"; text: string }
  /** `gist` is what was said, without its list of choices. */
  | { type: "turn_ended"; said?: Note; gist?: string; understood?: boolean }
  | { type: "question_asked"; question: OpenQuestion }
  | { type: "state_kept"; owner: string; data: Data; bytes: number }
  | { type: "owner_asked" }
  | { type: "owner_changed"; from: string; to: string; reason: string }
  | { type: "intent_read"; intent: string; readings?: string[]; messages?: string[]; preface?: string }
  | { type: "noted"; notes: Note[] }
  | { type: "delegated"; keys: string[] }
  | { type: "task_opened"; task: TaskState }
  | { type: "task_rested"; id: string; until: number }
  | { type: "task_retried"; id: string; due: number; modelCalls: number; writer?: string }
  | { type: "task_closed"; id: string; outcome: string }
  | { type: "model_used"; task: string; usage: Usage; released: number }
  | { type: "results_gathered"; by: string; results: Result[] }
  | { type: "recovery_chosen"; task: string; agent: string; failure: Failure; recovery: Recovery; reason: string }
  | { type: "gap_left"; gap: Gap }
  | { type: "responded"; response: Response; origin: Origin; latencyMs?: number }
  | ({ type: "action_proposed" } & OpenAction)
  /** One that the hub made from another: its remaining lines, or its undoing. */
  | ({ type: "action_derived" } & OpenAction)
  | { type: "remarked"; remarks: Remark[] }
  | { type: "action_changed"; id: string; change: ActionChange }
  | ({ type: "action_displaced"; conversation_id: string } & Removal)
  | { type: "remembered"; fact: Fact }
  | { type: "forgot"; subject: string; key: string }
  | { type: "case_queued"; case: Case }
  | { type: "case_claimed"; by: string }
  | { type: "claim_renewed"; until: number }
  /** With no `to` it goes back to the queue. With no `by`, its operator had gone quiet. */
  | { type: "case_passed"; by?: string; to?: string }
  /** It is in no state, so nothing that is sent to a user or an agent can hold it. */
  | { type: "case_noted"; by: string; text: string }
  /** It is in no state either: only the operator who gave the instruction reads it. */
  | { type: "operator_answered"; by: string; id: string; answer: PartAnswer }
  | { type: "case_released"; by: string; outcome?: string }
  | { type: "started_afresh" }
  | { type: "erased" };

type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;

export const eventsOf = <T extends Event["type"]>(events: Event[], type: T) =>
  events.filter((event): event is EventOf<T> => event.type === type);
