import { hash } from "node:crypto";
import type {
  Action,
  Actor,
  Catalogue,
  Choice,
  Contract,
  Failure,
  Language,
  NewQuestion,
  Outcome,
  Reply,
  Request,
  StandingApproval,
  SwitchName,
  Turn,
} from "@ops-copilot/schemas";
import type { Event, Removal } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { RecoveryTable } from "./recovery-table.ts";
import type { Conversation, Instruction, Origin } from "./state.ts";

export interface Tally {
  count: number;
  value: number;
}

/** What a reply needs to know of other conversations. The shell reads it, and writes the step only if it still holds. */
export interface Elsewhere {
  /** Open actions on the resources that the reply wants, and those that it withdraws. */
  actions: Action[];
  /** What each standing approval of the action's kind has passed: for its subject, and for everyone in a day. */
  spent: { rule: string; subject: Tally; day: Tally }[];
}

interface Signed {
  action_id: string;
  hash: string;
  by: string;
}

export interface Sender {
  /** The name of the token that a request came with, over HTTP. */
  caller?: string;
  /** Whether it may go on only with conversations that the same caller began, and keeps those that it begins to itself. */
  isOwnOnly?: boolean;
}

/** Everything that can happen to a conversation. Only the HTTP API makes the inputs that name a person. */
export type Input =
  | ({ type: "request"; request: Request; traceparent: string; overLimitSeconds?: number } & Sender)
  | { type: "cancel"; request_id: string }
  /** `asking` is the request whose response awaits an answer, and `origin` is where the news goes. */
  | { type: "call_off"; request_ids: string[]; asking?: string; origin: Origin }
  | { type: "reply"; reply: Omit<Reply, "reply_token">; elsewhere?: Elsewhere }
  | { type: "wake"; at: number }
  | { type: "displace"; removals: Removal[] }
  | ({ type: "approve"; seen?: string } & Signed)
  | ({ type: "reject"; reason: string } & Signed)
  | ({ type: "resolve"; outcome: "committed" | "failed"; reason: string; written?: string[] } & Signed)
  | { type: "claim"; by: string }
  | { type: "say"; by: string; text: string; id?: string }
  | { type: "note"; by: string; text: string; id?: string }
  | { type: "pass"; by: string; force: boolean; to?: string }
  | { type: "look_up"; text: string }
  | { type: "release"; by: string; force: boolean; seen?: string; outcome?: string }
  | { type: "instruct"; instruction: Instruction }
  | { type: "erase" };

export type InputOf<T extends Input["type"]> = Extract<Input, { type: T }>;

export type Phrase =
  | "not_for_actor"
  | "will_update"
  | "still_with_person"
  | "unconfirmed"
  | "slow_down"
  | "busy"
  | "question_closed"
  | "no_such_choice"
  | "what_is_it_about"
  | "kept"
  | "case_closed"
  | "attachment_kept"
  | "attachment_unread"
  | "sticker_seen"
  | "too_late"
  | "our_fault"
  | "dry_run";

/** What the hub itself says to users, in one language. */
export interface HubWording {
  phrase(phrase: Phrase): string;
  withPerson(reason: string): string;
  failed(failure: Failure): string;
  unhandled(words: string): string;
  /** How an action ended. */
  action(action: Action): string;
  reason(action: Pick<Action, "kind" | "cause" | "reason">): string | undefined;
  askToKeep(actions: Action[], apology?: string): string;
  /** For one of the hub's own values, or an intent. */
  choice(value: string): Choice;
  listChoices(choices: Choice[], isNumbered: boolean): string;
  refused(why: "invalid_input" | "forbidden" | "conflict", message: string): string;
}

export type Switches = Record<SwitchName, boolean>;

/** All that the core knows beyond one conversation. */
export interface Rules {
  catalogue: Catalogue;
  recovery: RecoveryTable;
  wording: Record<Language, HubWording>;
  standingApprovals: (StandingApproval & { hash: string })[];
  /** Owners whose plain code runs inside the step. When one abstains, it gets an ordinary task. */
  leads: Record<string, (turn: Turn) => Outcome | undefined>;
  /** Why this message cannot wait for an agent, if so. */
  screen(text: string): string | undefined;
  languageOf(text: string, previous?: Language): Language;
  readAnswer(text: string, question: NewQuestion, isNumbered: boolean): string[] | undefined;
  retracts(text: string): boolean;
  idsIn(text: string): string[];
  /** What to look up for a person who takes over. */
  caseFacts(text: string, scope: string[]): Contract[];
  mayUseModel(actor: Actor): boolean;
  /** How long each agent's task may take when it has a model. */
  modelTimesMs: Map<string, number>;
  switches: Switches;
  /** No commit is sent and nothing waits for staff. Both are recorded as what would have happened. */
  isDryRun: boolean;
  approvalMs: number;
  /** How long an operator may hold a case without a word. */
  claimMs: number;
}

/** One decision in the making: the events so far, and the state that they lead to. */
export class Decision {
  readonly events: Event[] = [];

  constructor(
    public state: Conversation,
    readonly now: number,
    readonly rules: Rules,
  ) {}

  emit(event: Event) {
    this.events.push(event);
    this.state = evolve(this.state, event);
  }

  /** Unique in the conversation, for ever. */
  nextId() {
    return `${this.state.version + 1}.${this.events.length}`;
  }

  get turn() {
    if (!this.state.turn) throw new Error("no turn is running");
    return this.state.turn;
  }

  /** Who speaks in this turn: a follow-up stays with the owner that promised it. */
  get speaker() {
    return this.state.turn?.followUp?.owner ?? this.state.owner;
  }

  /** Set while the running turn is an operator's. */
  get instruction() {
    return this.state.turn?.followUp?.instruction;
  }

  /** The hub's words for whoever reads the running turn's answer. */
  get say() {
    return this.rules.wording[(this.instruction ?? this.turn.origin).language];
  }

  get timestamp() {
    return new Date(this.now).toISOString();
  }

  /** Undefined once the action's agent has left the catalogue. */
  kindOf({ kind }: { kind: string }) {
    return this.rules.catalogue.actions.get(kind)?.spec;
  }

  manifest(name: string) {
    const manifest = this.rules.catalogue.agents.get(name);
    if (!manifest) throw new Error(`${name} is not in the catalogue`);
    return manifest;
  }
}

export const digest = (...parts: unknown[]) => hash("sha256", JSON.stringify(parts));

export const idFrom = (prefix: string, ...parts: unknown[]) => `${prefix}_${digest(...parts).slice(0, 24)}`;
