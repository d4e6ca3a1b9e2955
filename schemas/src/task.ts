import { z } from "zod";
import { Action, Cause, Operator, Proposal } from "./action.ts";
import { Actor, Data, Id, Language, Subject, Timestamp, Usage } from "./basics.ts";
import { Contract, Result } from "./contract.ts";
import { Failure } from "./failure.ts";
import { limits } from "./limits.ts";
import { NewQuestion, Picked } from "./question.ts";
import { ChatContext, Command } from "./request.ts";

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
  operator: Operator.extend({ user_language: Language.describe("For a proposal's `display`, which the user reads.") })
    .optional()
    .describe("Who gave the command for the actor, if staff did. They alone read the answer, in `language`."),
  context: ChatContext.optional(),
  state: Data.optional().describe("What this owner last returned as its `state` in this conversation."),
  question: NewQuestion.optional().describe("This owner's question, if it was still open when the messages came."),
  answer: Picked.pick({ values: true })
    .optional()
    .describe("The choices picked for it, by button or in words. For an intent, `messages` are those that led to it."),
  undo: Proposal.optional().describe("The user wants the last change undone. Reply by proposing this."),
  checking: Data.optional().describe("The `data` of the `check_later` whose contracts are now in `delegated`."),
  routing_for: z.string().optional().describe("For triage: the owner that has read the messages and passed on them."),
  intent: z.string().optional().describe('What triage made of the messages, once asked; "unknown" if nothing.'),
  trace: z.array(Note).describe("What came before these messages, then the decisions and tool results since."),
  delegated: z
    .object({ results: z.array(Result), failures: z.array(Failure) })
    .optional()
    .describe("What came of the owner's contracts in this turn."),
  verified: Action.optional().describe("The owner's proposal in this turn, back with its verdict."),
  open_actions: z
    .array(Action)
    .describe("Those of this owner's kinds for the actor's subjects, from any conversation."),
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

const Withdrawal = z.union([Id, z.object({ id: Id, lines: z.array(z.string()).min(1) })]);
export type Withdrawal = z.infer<typeof Withdrawal>;

const withdraw = z.array(Withdrawal).optional().describe("Open actions, or some of their lines, to take back.");
const state = Data.optional().describe("Replaces what the hub keeps for this owner, and hands back on its next turn.");
const Text = z.string().min(1).max(32_000);
const Intent = z.string().max(64);

const CheckLater = z
  .object({
    key: z.string().min(1).max(200).describe("A later check with the same key replaces this one."),
    after_seconds: z.int().min(5).max(86_400),
    contracts: z.array(Contract).min(1).max(limits.contractsPerTurn),
    data: Data,
  })
  .describe("Has the hub run these contracts later, and give the owner a turn whose answer is an update.");
export type CheckLater = z.infer<typeof CheckLater>;

const Answer = z.object({
  type: z.literal("answer"),
  status: z.enum(["answered", "needs_input", "refused"]),
  text: Text,
  question: NewQuestion.optional(),
  state,
  intent: z.string().optional().describe('"unknown" counts as a failure to understand, and the hub offers a way on.'),
  readings: z.array(Intent).max(limits.choices).optional().describe("From triage: the likeliest intents, best first."),
  unhandled: z.string().min(1).max(2_000).optional().describe("A part of the message that was not dealt with."),
  check_later: z.array(CheckLater).max(limits.contractsPerTurn).optional(),
  silent: z.boolean().optional().describe("After a `check_later`: there is no news, so send no update."),
  results: z.array(Result).optional(),
  failures: z.array(Failure).optional().describe("Parts of the question that were not assigned to anyone."),
  submit: z.boolean().optional().describe("Send the verified proposal on for approval."),
  withdraw,
  remember: z.array(NewFact).optional(),
  forget: z.array(FactKey).optional(),
});
export type Answer = z.infer<typeof Answer>;

export const MessagePart = z.object({
  text: Text,
  intent: Intent,
  to: z.string().optional().describe('An owner or "person". Without it, the hub says that nobody can do this part.'),
});
export type MessagePart = z.infer<typeof MessagePart>;

const Handoff = z.object({
  type: z.literal("handoff"),
  to: z.string().optional().describe('An owner or "person". Without it, the hub asks triage.'),
  intent: Intent.optional(),
  parts: z
    .array(MessagePart)
    .min(2)
    .max(limits.partsPerMessage)
    .optional()
    .describe(
      "From triage, for a message that asks for several things. The hub takes them in order, in place of `to`.",
    ),
  text: Text.optional().describe(
    "What to tell the user before a person takes over. With no `to`, it is said first if triage routes the message under an intent other than `intent`.",
  ),
  state,
  reason: z.string().min(1).max(500).describe("In the agent's words, never the user's: it goes into spans."),
});

export type Handoff = z.infer<typeof Handoff>;

const CommitOutcome = z.object({
  type: z.literal("commit"),
  state: z
    .enum(["ready", "applied", "pending", "stale", "refused", "unknown"])
    .describe("`ready` asks the hub to name `writer` as the only process that may write."),
  writer: z.string().optional(),
  replaces: z
    .string()
    .optional()
    .describe("With `ready`: the writer to take over from. Only for a backend with idempotency keys."),
  cause: Cause.optional(),
  reason: z.string().max(2_000).optional().describe("In place of `cause`: a sentence, shown as it is."),
  written: z.array(z.string()).optional().describe("When only some lines were written, their ids."),
});
export type CommitOutcome = z.infer<typeof CommitOutcome>;

export const Outcome = z.discriminatedUnion("type", [
  z.object({ type: z.literal("result"), results: z.array(Result) }),
  z.object({ type: z.literal("failure"), failure: Failure }),
  Answer,
  Handoff,
  z.object({
    type: z.literal("delegate"),
    contracts: z.array(Contract).min(1),
    gaps: z.array(Failure).optional(),
    state,
  }),
  z.object({ type: z.literal("propose"), proposal: Proposal, withdraw, state }),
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
