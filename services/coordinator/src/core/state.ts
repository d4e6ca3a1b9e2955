import {
  type Action,
  type Actor,
  type Contract,
  type Failure,
  type Language,
  type Note,
  type Request,
  type Result,
  TRIAGE,
  type Usage,
} from "@ops-copilot/schemas";

/** Where news about a request goes, however much later it comes. */
export interface Origin {
  request_id: string;
  language: Language;
  traceparent: string;
  reply_to?: string;
}

export const traceOf = ({ traceparent }: Origin) => traceparent.slice(3, 35);

export interface Accepted extends Origin, Pick<Request, "actor" | "text" | "command"> {
  at: number;
}

export type Recovery = TableRecovery | "ask_by_key";
export type TableRecovery = "retry" | "alternative" | "follow_up" | "answer_partially" | "ask_user" | "hand_to_person";

/** Part of a turn that could not be done, and what the hub chose to do about it. */
export interface Gap {
  failure: Failure;
  recovery: Recovery;
  contract?: Contract;
}

/** Contracts to run again later, for an update. */
export interface FollowUp {
  origin: Origin;
  actor: Actor;
  owner: string;
  contracts: Contract[];
  round: number;
  due: number;
}

/** The work on one request, or on fragments that are read together. A conversation has one turn at a time. */
export interface TurnState {
  requests: Accepted[];
  followUp?: FollowUp;
  origin: Origin;
  actor: Actor;
  deadline: number;
  intent?: string;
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
  /** `route` asks triage on an owner's behalf; `brief` fetches what a person taking over will need. */
  purpose: "turn" | "route" | "delegation" | "verify" | "commit" | "brief";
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
}

export interface OpenAction {
  action: Action;
  origin: Origin;
  bytes: number;
}

export interface Case {
  reason: string;
  priority: "emergency" | "normal";
  queuedAt: number;
  claimedBy?: string;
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
  owner: string;
  language?: Language;
  lastRequestAt?: number;
  history: Note[];
  misunderstandings: number;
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
  owner: TRIAGE,
  language: undefined,
  lastRequestAt: undefined,
  history: [],
  misunderstandings: 0,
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
  task.purpose === "commit" ? isOfTurn(state, task.actionId) : task.purpose !== "brief";

export const NEVER = Number.MAX_SAFE_INTEGER;

/** The conversation's only timer. */
export function nextWake({ tasks, actions, followUps, turn }: Conversation) {
  const soonest = Math.min(
    ...tasks.map((task) => task.due),
    ...actions.flatMap(({ action }) => (action.state === "pending" ? Date.parse(action.expires_at) : [])),
    ...(turn ? [] : followUps.map((followUp) => followUp.due)),
  );
  return soonest < NEVER ? soonest : undefined;
}
