import { hash } from "node:crypto";
import type {
  Action,
  Actor,
  Catalogue,
  Contract,
  Failure,
  Language,
  Outcome,
  Reply,
  Request,
  SwitchName,
  Turn,
} from "@ops-copilot/schemas";
import type { Event } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { RecoveryTable } from "./recovery-table.ts";
import type { Conversation } from "./state.ts";

interface Signed {
  action_id: string;
  hash: string;
  by: string;
}

/** Everything that can happen to a conversation. Only the HTTP API makes the inputs that name a person in `by`. */
export type Input =
  | { type: "request"; request: Request; traceparent: string; overLimitSeconds?: number }
  | { type: "cancel"; request_id: string }
  /** With a proposal come its `rivals`: other conversations' open actions on the same resources. */
  | { type: "reply"; reply: Omit<Reply, "reply_token">; rivals?: Action[] }
  | { type: "wake"; at: number }
  | { type: "displace"; action_ids: string[] }
  | ({ type: "approve" } & Signed)
  | ({ type: "reject"; reason: string } & Signed)
  | ({ type: "resolve"; outcome: "committed" | "failed"; reason: string } & Signed)
  | { type: "claim"; by: string }
  | { type: "say"; by: string; text: string }
  | { type: "release"; by: string; force: boolean }
  | { type: "erase" };

export type InputOf<T extends Input["type"]> = Extract<Input, { type: T }>;

export type Phrase = "not_for_actor" | "will_update" | "still_with_person" | "unconfirmed" | "slow_down" | "busy";

/** What the hub itself says to users. */
export interface Wording {
  phrase(phrase: Phrase, language: Language): string;
  withPerson(reason: string, language: Language): string;
  failed(failure: Failure, language: Language): string;
  action(action: Action, language: Language): string;
}

export type Switches = Record<SwitchName, boolean>;

/** All that the core knows beyond one conversation. */
export interface Rules {
  catalogue: Catalogue;
  recovery: RecoveryTable;
  wording: Wording;
  /** Owners whose plain code runs inside the step. When one abstains, it gets an ordinary task. */
  leads: Record<string, (turn: Turn) => Outcome | undefined>;
  /** Why this message cannot wait for an agent, if so. */
  screen(text: string): string | undefined;
  languageOf(text: string, previous?: Language): Language;
  /** What to look up for a person who takes over. */
  brief(text: string, scope: string[]): Contract[];
  mayUseModel(actor: Actor): boolean;
  switches: Switches;
  approvalMs: number;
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

  get timestamp() {
    return new Date(this.now).toISOString();
  }

  manifest(name: string) {
    const manifest = this.rules.catalogue.agents.get(name);
    if (!manifest) throw new Error(`${name} is not in the catalogue`);
    return manifest;
  }
}

export const digest = (...parts: unknown[]) => hash("sha256", JSON.stringify(parts));

export const idFrom = (prefix: string, ...parts: unknown[]) => `${prefix}_${digest(...parts).slice(0, 24)}`;
