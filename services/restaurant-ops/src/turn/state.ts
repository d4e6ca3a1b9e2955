import type { Context } from "@ops-copilot/agent";
import { restaurantOpsManifest, TRIAGE, type Turn } from "@ops-copilot/schemas";
import { z } from "zod";
import { Edit } from "../reading/edit.ts";

/** Where the conversation stands. It lives in the trace, as the data of this agent's latest decision. */
export const State = z.object({
  restaurant: z.string().optional(),
  /** What was last asked for, which "it" and a bare number refer to. */
  edits: z.array(Edit).default([]),
  /** What the merchant was asked for. With `yes` and `rest`, a yes carries out the edits. */
  asked: z.enum(["restaurant", "detail", "choice", "yes", "rest"]).optional(),
  /** Messages that wait for their restaurant. */
  messages: z.array(z.string()).optional(),
  /** What to tell the merchant along with the verdict. */
  remark: z.string().optional(),
});
export type State = z.infer<typeof State>;

const MAX_STATE_BYTES = 10_000;

export const fitsInNote = (state: State) => Buffer.byteLength(JSON.stringify(state)) <= MAX_STATE_BYTES;

export function noteState(context: Pick<Context, "note">, decision: string, state: State) {
  // What is too large to keep is forgotten whole, so that a yes can never stand for part of it.
  const kept = fitsInNote(state) ? state : { restaurant: state.restaurant, edits: [], remark: state.remark };
  context.note({ type: "decision", text: decision, data: { state: kept } });
}

const isOwn = ({ by }: Turn["trace"][number]) => by === restaurantOpsManifest.name;

export function stateOf({ trace }: Turn): State {
  const at = trace.findLastIndex((note) => isOwn(note) && note.data?.state !== undefined);
  const state = State.safeParse(trace[at]?.data?.state).data ?? { edits: [] };
  // A yes belongs to the last thing said, and to whoever said it.
  const said = trace.slice(at + 1).filter(({ type, by }) => type === "message" && by !== "user");
  const lapsed =
    state.asked === "yes" ? said.length > 1 || !said.every(isOwn) : state.asked === "rest" && !said.every(isOwn);
  return lapsed ? { ...state, asked: undefined } : state;
}

export const spokeLast = ({ trace }: Turn) =>
  trace
    .filter(({ type, by }) => type === "message" && by !== "user")
    .slice(-1)
    .every(isOwn);

const EARLIER_MESSAGES = 3;

/** What the merchant wrote before the handoff, and only triage has answered. */
export function unansweredMessages({ trace }: Turn) {
  const answered = trace.findLastIndex(({ type, by }) => type === "message" && by !== "user" && by !== TRIAGE);
  const since = trace.slice(answered + 1).filter(({ type, by }) => type === "message" && by === "user");
  return since.slice(-EARLIER_MESSAGES).map(({ text }) => text);
}
