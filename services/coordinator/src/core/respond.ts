import {
  type Action,
  ActionSummary,
  type Failure,
  failure,
  limits,
  noUsage,
  type Response,
  type Result,
} from "@ops-copilot/schemas";
import { type Decision, idFrom } from "./decision.ts";
import { originOf } from "./evolve.ts";
import { type Origin, traceOf } from "./state.ts";
import { abandonTurnTasks } from "./tasks.ts";
import { bytesOf } from "./trim.ts";

export type Content = Pick<Response, "status" | "text"> & Partial<Response>;

export const summaryOf = (action: Action) => ActionSummary.parse(action);

export const responseTo = (conversationId: string, owner: string, origin: Origin, content: Content): Response => ({
  id: idFrom("res", conversationId, origin.request_id),
  type: "response",
  in_reply_to: origin.request_id,
  conversation_id: conversationId,
  owner,
  language: origin.language,
  results: [],
  failures: [],
  actions: [],
  usage: noUsage,
  trace_id: traceOf(origin),
  ...content,
});

export const REQUEST: Failure["attempted_query"] = { capability: "request", input: {} };

/** The one place where anything leaves for a caller. */
export function respond(d: Decision, origin: Origin, content: Content, latencyMs?: number) {
  let response = responseTo(d.state.id, d.state.owner, origin, content);
  if (bytesOf(response) > limits.messageBytes) {
    const tooLarge = failure("limit_exceeded", REQUEST, `The details would be over ${limits.messageBytes} bytes.`);
    const actions = response.actions.map((action) => ({ ...action, payload: {}, verdict: undefined }));
    const status = response.status === "answered" ? "partial" : response.status;
    response = { ...response, status, results: [], actions, failures: [tooLarge] };
  }
  d.emit({ type: "responded", response, origin, latencyMs });
}

export const update = (d: Decision, origin: Origin, content: Content) =>
  respond(d, origin, { ...content, type: "update", id: idFrom("upd", d.state.id, d.nextId(), d.now) });

function distinct(results: Result[]) {
  return results.length < 2 ? results : [...new Map(results.map((one) => [JSON.stringify(one), one])).values()];
}

/** Ends the turn. With no content, which only a follow-up may do, nothing is said. */
export function endTurn(d: Decision, content?: Content, understood?: boolean) {
  abandonTurnTasks(d);
  for (const { id, state } of d.turn.actions) {
    if (state !== "verifying") continue;
    d.emit({ type: "action_changed", id, change: { state: "withdrawn", reason: "It was not sent for approval." } });
  }
  if (!content) return d.emit({ type: "turn_ended" });

  const { requests, followUp, results, gaps, actions, usage } = d.turn;
  const failures = [...gaps.map((gap) => gap.failure), ...(content.failures ?? [])];
  const whole: Content = {
    text: content.text,
    status: content.status === "answered" && failures.length > 0 ? "partial" : content.status,
    results: distinct([...results, ...(content.results ?? [])]),
    failures,
    actions: actions.map(summaryOf),
    usage,
  };
  if (followUp) update(d, followUp.origin, whole);
  for (const request of requests) {
    // Fragments share an answer, and its cost is counted once.
    const share = request === requests.at(-1) ? usage : noUsage;
    const origin = { ...originOf(request), language: d.turn.origin.language };
    respond(d, origin, { ...whole, usage: share }, d.now - request.at);
  }
  d.emit({ type: "turn_ended", said: { type: "message", by: d.speaker, text: content.text }, understood });
}

export const refuseTurn = (d: Decision, reason: Failure, text: string) =>
  endTurn(d, { status: "refused", text, failures: [reason] });
