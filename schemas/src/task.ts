import { z } from "zod";
import { Action, Proposal } from "./action.ts";
import { Actor, Data, Id, Language, Subject, Timestamp, Usage } from "./basics.ts";
import { Contract, Result } from "./contract.ts";
import { Failure } from "./failure.ts";
import { Command } from "./request.ts";

export const Note = z
  .object({
    type: z.enum(["message", "decision", "tool_result"]),
    by: z.string().describe('An agent, "user" or "person".'),
    text: z.string().describe("The message, the decision in a sentence, or the tool's name."),
    data: Data.optional(),
  })
  .describe("One entry of a conversation's trace.");
export type Note = z.infer<typeof Note>;

const FactKey = z.object({ subject: Subject, key: z.string().min(1).max(200) });
const NewFact = FactKey.extend({ value: Data });

export const Fact = NewFact.extend({
  provenance: z.object({ conversation_id: Id, request_id: Id, actor: Subject, words: z.string(), at: Timestamp }),
}).describe("Something remembered beyond one conversation.");
export type Fact = z.infer<typeof Fact>;

const Address = z.object({ conversation_id: Id, attempt: z.int().positive(), reply_token: z.string() });

const Assignment = Address.extend({
  id: Id,
  deadline: z.int().describe("Milliseconds since the epoch. Past it, drop the task."),
  budget: z.object({ model_calls: z.int().nonnegative(), tokens: z.int().nonnegative() }),
  contract: Contract,
});

export const Delegation = Assignment.extend({ kind: z.literal("delegation") });
export type Delegation = z.infer<typeof Delegation>;

export const Turn = Assignment.extend({
  kind: z.literal("turn"),
  actor: Actor,
  language: Language,
  messages: z.array(z.string()).describe("What to answer, oldest first. Empty for a command."),
  command: Command.optional(),
  intent: z.string().optional().describe('What triage made of the messages, once asked; "unknown" if nothing.'),
  trace: z.array(Note).describe("What came before these messages, then the decisions and tool results since."),
  delegated: z
    .object({ results: z.array(Result), failures: z.array(Failure) })
    .optional()
    .describe("What came of the owner's contracts in this turn."),
  verified: Action.optional().describe("The owner's proposal in this turn, back with its verdict."),
  open_actions: z.array(Action),
  memory: z.array(Fact),
});
export type Turn = z.infer<typeof Turn>;

export const Commit = Assignment.extend({
  kind: z.literal("commit"),
  action: Action.describe("Approved, or reversible. Its id is the idempotency key."),
  writer: z.string().optional().describe("The one process that may write, if the backend has no idempotency keys."),
  memory: z.array(Fact),
});
export type Commit = z.infer<typeof Commit>;

export const Task = z.discriminatedUnion("kind", [Delegation, Turn, Commit]);
export type Task = z.infer<typeof Task>;

const withdraw = z.array(Id).optional().describe("Pending actions to take back.");

const Answer = z.object({
  type: z.literal("answer"),
  status: z.enum(["answered", "needs_input", "refused"]),
  text: z.string().min(1).max(32_000),
  intent: z.string().optional().describe('"unknown" counts as a failure to understand.'),
  results: z.array(Result).optional(),
  failures: z.array(Failure).optional().describe("Parts of the question that were not assigned to anyone."),
  submit: z.boolean().optional().describe("Send the verified proposal on for approval."),
  withdraw,
  remember: z.array(NewFact).optional(),
  forget: z.array(FactKey).optional(),
});
export type Answer = z.infer<typeof Answer>;

const Handoff = z.object({
  type: z.literal("handoff"),
  to: z.string().optional().describe('An owner or "person". Without it, the hub asks triage.'),
  intent: z.string().max(64).optional(),
  reason: z.string().min(1).max(500).describe("In the agent's words, never the user's: it goes into spans."),
});

const CommitOutcome = z.object({
  type: z.literal("commit"),
  state: z
    .enum(["ready", "applied", "pending", "stale", "refused", "unknown"])
    .describe("`ready` asks the hub to name `writer` as the only process that may write."),
  writer: z.string().optional(),
  reason: z.string().max(2_000).optional(),
});
export type CommitOutcome = z.infer<typeof CommitOutcome>;

export const Outcome = z.discriminatedUnion("type", [
  z.object({ type: z.literal("result"), results: z.array(Result) }),
  z.object({ type: z.literal("failure"), failure: Failure }),
  Answer,
  Handoff,
  z.object({ type: z.literal("delegate"), contracts: z.array(Contract).min(1), gaps: z.array(Failure).optional() }),
  z.object({ type: z.literal("propose"), proposal: Proposal, withdraw }),
  CommitOutcome,
]);
export type Outcome = z.infer<typeof Outcome>;

export const Reply = Address.extend({
  task_id: Id,
  outcome: Outcome,
  notes: z.array(Note.omit({ by: true })).describe("Decisions and tool results that the next owner would need."),
  usage: Usage,
});
export type Reply = z.infer<typeof Reply>;

export const Wake = z.object({ conversation_id: Id, at: z.int() }).describe("The hub's note to itself: time is up.");
export type Wake = z.infer<typeof Wake>;
