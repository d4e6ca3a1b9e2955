import { Fault, firstProblem, type Task } from "@ops-copilot/schemas";
import { traceIdOf } from "@ops-copilot/telemetry";
import { z } from "zod";

export function asFault(error: unknown) {
  if (error instanceof Fault) return error;
  if (error instanceof z.ZodError) return new Fault("invalid_input", firstProblem(error).message);
  return new Fault("internal", "The agent hit a fault of its own; its log has the details under this trace id.");
}

export const logIds = (task: Task, traceparent: string | undefined) => ({
  trace_id: traceIdOf(traceparent),
  conversation_id: task.conversation_id,
  task_id: task.id,
});
