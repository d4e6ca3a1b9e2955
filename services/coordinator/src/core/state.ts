import {
  type Action,
  type Actor,
  type Case as CaseEntry,
  type ChatContext,
  type Command,
  type Contract,
  type Data,
  type Failure,
  type Language,
  type MessagePart,
  type NewQuestion,
  type Note,
  type Operator,
  type Proposal,
  type Request,
  type Response,
  type Result,
  TRIAGE,
  type Usage,
} from "@ops-copilot/schemas";

/** Where news about a request goes, however much later it comes. */
export interface Origin {
  request_id: string;
  language: Language;
  /** With the `tracestate` after a space, if there was one. */
  traceparent: string;
  reply_to?: string;
  /** The name of the token that it came with, over HTTP. */
  caller?: string;
}

export const traceOf = ({ traceparent }: Origin) => traceparent.slice(3, 35);

export interface Accepted extends Origin, Pick<Request, "actor" | "text" | "command" | "context" | "attachments"> {
  at: number;
  /** Set when `language` is only the default, because the user has yet to write a word. */
  isLanguageUnknown?: true;
  /** Set on every request of a conversation that only its `caller` may use. */
  isOwnOnly?: boolean;
  /** Why the screen sent it straight to a person. */
  alarm?: string;
  /** The ids in a message to a person, for search: no agent reads it, so no result will name them. */
  named?: string[];
  /** The choices that it picks for the open question, by button or in words. */
  picked?: { values: string[]; labels: string };
}

/** A question as it is about to be asked. */
export interface Asking extends NewQuestion {
  /** The owner that gets the answer. Without one, the hub acts on it. */
  asker?: string;
  /** What `undo` proposes. */
  undo?: Proposal;
  /** The pending actions that a no takes back. */
  keeps?: string[];
}

export interface OpenQuestion extends Asking {
  id: string;
  /** When it was asked. Older steps lack it. */
  at?: number;
  isNumbered: boolean;
  mustAnswer: boolean;
  /** The messages that led to it. */
  about: string[];
  /** The parts of those messages that wait for the answer. */
  parts: MessagePart[];
}

/** What one part of a message came to. */
export type PartAnswer = Pick<Response, "status" | "text" | "results" | "failures" | "actions">;

export type Recovery = TableRecovery | "ask_by_key";
export type TableRecovery = "retry" | "alternative" | "follow_up" | "answer_partially" | "ask_user" | "hand_to_person";

/** Part of a turn that could not be done, and what the hub chose to do about it. */
export interface Gap {
  failure: Failure;
  recovery: Recovery;
  contract?: Contract;
}

/** A command that an operator gives for the user of their case. */
export interface Instruction {
  id: string;
  operator: Operator;
  command: Command;
  /** The operator's. */
  language: Language;
}

/** A turn that no request starts: contracts to run again later for an update, or an operator's instruction. */
export interface FollowUp {
  origin: Origin;
  actor: Actor;
  owner: string;
  contracts: Contract[];
  round: number;
  due: number;
  /** Set when the owner asked for it, and no failure did. */
  check?: { key: string; data: Data };
  instruction?: Instruction;
}

/** The work on one request, or on fragments that are read together. A conversation has one turn at a time. */
export interface TurnState {
  requests: Accepted[];
  followUp?: FollowUp;
  origin: Origin;
  actor: Actor;
  deadline: number;
  firstOwner: string;
  /** What the owner is to answer: the requests' texts, one part of them, or those that led to a chosen intent. */
  messages: string[];
  /** The question that was open when the turn began. */
  question?: OpenQuestion;
  picked?: string[];
  intent?: string;
  readings: string[];
  /** The parts still to come, and the answers to those that are done. */
  parts: MessagePart[];
  answered: PartAnswer[];
  isBetweenParts: boolean;
  /** Words that nobody can act on. */
  unhandled: string[];
  /** Said before the answer, for the owner that had to let the message go. */
  preface?: string;
  notes: Note[];
  /** Equal contracts run once. */
  contractKeys: string[];
  hasDelegated: boolean;
  results: Result[];
  gaps: Gap[];
  /** Newest first, closed ones included. */
  actions: Action[];
  handoffs: number;
  ownerTurns: number;
  retries: number;
  /** Calls made, plus all that a silent attempt was allowed: it may have made them. */
  modelCallsHeld: number;
  usage: Usage;
}

export interface TaskState {
  id: string;
  agent: string;
  /** `route` asks triage on an owner's behalf; `case_facts` fetches what a person taking over will need. */
  purpose: "turn" | "route" | "delegation" | "verify" | "commit" | "case_facts";
  contract: Contract;
  traceparent: string;
  openedAt: number;
  attempt: number;
  modelCalls: number;
  /** The attempt's deadline or, while `resting`, when the next attempt starts. */
  due: number;
  resting: boolean;
  actionId?: string;
  writer?: string;
  /** Set on an alternative: what it stands in for. */
  insteadOf?: { contract: Contract; failure: Failure };
  /** Set on a route: what its owner wants said if the message turns out not to have this intent. */
  parting?: { text: string; intent?: string };
}

export type OpenAction = {
  action: Action;
  origin: Origin;
  bytes: number;
  /** The scheduled undoings that it displaced. They come back if it is not made. */
  interrupted?: Action[];
};

export interface Case {
  reason: string;
  priority: "emergency" | "normal";
  queuedAt: number;
  /** The request that made it more urgent, if one has. */
  raisedBy?: string;
  claimedBy?: string;
  /** When it returns to the queue, unless its operator does something first. */
  claimedUntil?: number;
  /** The user's messages since staff last replied, and when the first came. */
  unanswered?: { count: number; since: number };
  /** Whether the user has written since it was queued, claimed or last answered. */
  hasNews?: boolean;
  lastMessage?: CaseEntry["last_message"];
  origin: Origin;
  /** The last agent to own the conversation. */
  from: string;
}

/** Bounded in size, however long the conversation runs. */
export interface Conversation {
  id: string;
  /** The number of steps so far. */
  version: number;
  actor?: Pick<Actor, "kind" | "id">;
  /** The calling service that began it, if that is known. */
  caller?: string;
  /** It was begun through MCP or A2A, so no other caller may use it by any way in. */
  isOwnOnly?: boolean;
  /** As of the latest request. */
  grants: string[];
  owner: string;
  language?: Language;
  lastRequestAt?: number;
  lastRequestId?: string;
  context?: ChatContext;
  history: Note[];
  ownerStates: { owner: string; data: Data; bytes: number }[];
  question?: OpenQuestion;
  misunderstandings: number;
  lastAnswer?: string;
  /** How many times in a row the last answer was given again. */
  repeats: number;
  waiting: Accepted[];
  turn?: TurnState;
  tasks: TaskState[];
  actions: OpenAction[];
  followUps: FollowUp[];
  case?: Case;
}

/** Optional fields too must be named, so that a new one cannot be left behind. */
export type Whole<T> = { [Field in keyof Required<T>]: T[Field] };

/** Erasure assigns this over a state, so a field that it left out would outlive its actor. */
export const newConversation = (id: string, version = 0): Whole<Conversation> => ({
  id,
  version,
  actor: undefined,
  caller: undefined,
  isOwnOnly: undefined,
  grants: [],
  owner: TRIAGE,
  language: undefined,
  lastRequestAt: undefined,
  lastRequestId: undefined,
  context: undefined,
  history: [],
  ownerStates: [],
  question: undefined,
  misunderstandings: 0,
  lastAnswer: undefined,
  repeats: 0,
  waiting: [],
  turn: undefined,
  tasks: [],
  actions: [],
  followUps: [],
  case: undefined,
});

export const findAction = (state: Conversation, id: string | undefined) =>
  state.actions.find(({ action }) => action.id === id);

export const isOfTurn = ({ turn }: Conversation, actionId: string | undefined) =>
  turn?.actions.some(({ id }) => id === actionId) ?? false;

export const holdsUpTurn = (state: Conversation, task: TaskState) =>
  task.purpose === "commit" ? isOfTurn(state, task.actionId) : task.purpose !== "case_facts";

export const pendingIn = ({ actions }: Conversation) => actions.filter(({ action }) => action.state === "pending");

/** The user has not been told of an operator's action, so is not asked about it, and cannot mean it by "never mind". */
export const usersPendingIn = (state: Conversation) => pendingIn(state).filter(({ action }) => !action.operator);

export const NEVER = Number.MAX_SAFE_INTEGER;

/** When a pending action expires, or a scheduled one starts. */
export function dueOf({ state, expires_at, starts_at }: Action) {
  if (state === "pending") return Date.parse(expires_at);
  return state === "scheduled" && starts_at ? Date.parse(starts_at) : undefined;
}

/** The conversation's only timer. */
export function nextWake({ tasks, actions, followUps, turn, case: queued }: Conversation) {
  const soonest = Math.min(
    queued?.claimedUntil ?? NEVER,
    ...tasks.map((task) => task.due),
    ...actions.flatMap(({ action }) => dueOf(action) ?? []),
    ...(turn ? [] : followUps.map((followUp) => followUp.due)),
  );
  return soonest < NEVER ? soonest : undefined;
}
