import { type Span, type Telemetry, traceIdOf } from "@ops-copilot/telemetry";
import type { Event } from "../core/events.ts";
import { findAction } from "../core/state.ts";
import type { Write } from "../store/store.ts";

/** A timer or a person's decision has no message to continue, so it joins the trace of the request that it serves. */
function storedContext({ step, before }: Write) {
  for (const event of step.events) {
    if (event.type === "action_changed") return findAction(before, event.id)?.origin.traceparent;
    const taskId = event.type === "recovery_chosen" ? event.task : event.type === "task_retried" && event.id;
    const task = before.tasks.find(({ id }) => id === taskId);
    if (task) return task.traceparent;
  }
  return (before.turn ?? before.case ?? before.followUps[0])?.origin.traceparent;
}

/** What a span says of an event: decisions and their reasons, never what anyone wrote. */
function attributesOf(event: Event) {
  switch (event.type) {
    case "owner_changed":
      return { "ops.from": event.from, "ops.to": event.to };
    case "task_opened":
      return { "gen_ai.agent.name": event.task.agent, "ops.capability": event.task.contract.capability };
    case "recovery_chosen": {
      const { agent, failure, recovery, reason } = event;
      return {
        "gen_ai.agent.name": agent,
        "error.type": failure.failure_type,
        "ops.recovery": recovery,
        "ops.reason": reason,
      };
    }
    case "action_changed": {
      const { state, verdict, approved, rejected, resolved } = event.change;
      const by = (approved ?? rejected ?? resolved)?.by;
      return {
        "ops.action.id": event.id,
        "ops.action.state": state,
        "ops.verdict.pass": verdict?.pass,
        "ops.operator": by,
      };
    }
    case "responded": {
      const { type, status, usage } = event.response;
      return {
        "ops.type": type,
        "ops.status": status,
        "ops.model_calls": usage.model_calls,
        "ops.tokens": usage.input_tokens + usage.output_tokens,
      };
    }
  }
}

/** Puts a committed step in its trace and in the log. Returns the context for its outgoing messages. */
export function report({ tracer, log }: Telemetry, write: Write, given?: Span) {
  const { conversation: conversation_id, input, at, events } = write.step;
  const span =
    given ?? tracer.span(input, "INTERNAL", storedContext(write), { "gen_ai.conversation.id": conversation_id }, at);
  for (const event of events) {
    const attributes = attributesOf(event);
    if (attributes) span.event(event.type, attributes);
    if (event.type === "responded") {
      const { trace_id, in_reply_to, status, type } = event.response;
      log.info({ trace_id, conversation_id, in_reply_to, status }, type);
    } else if (event.type === "recovery_chosen") {
      const { agent, failure, recovery } = event;
      const trace_id = traceIdOf(span.traceparent);
      log.warn({ trace_id, conversation_id, agent, failure_type: failure.failure_type, recovery }, "recovery");
    }
  }
  if (!given) span.end();
  return span.traceparent;
}
