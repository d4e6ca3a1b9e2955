import { Fault, failure, firstProblem, noUsage, type Outcome, type Reply, type Task } from "@ops-copilot/schemas";
import type { Telemetry } from "@ops-copilot/telemetry";
import { z } from "zod";
import type { Agent, Bounds, Context } from "./agent.ts";

/** Time kept back for the reply to reach the hub before its own deadline. */
const REPORTING_MS = 500;

export interface Runtime {
  telemetry: Telemetry;
}

function bindTools(agent: Agent, task: Task, bounds: Bounds, { tracer }: Telemetry, traceparent: string | undefined) {
  const tools: Context["tools"] = {};
  for (const [name, tool] of Object.entries(agent.tools ?? {})) {
    tools[name] = async (input) => {
      if (!task.contract.source.includes(tool.source)) {
        throw new Fault("forbidden", `The contract does not allow the source "${tool.source}".`);
      }
      const span = tracer.span(`execute_tool ${name}`, "INTERNAL", traceparent, {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": name,
      });
      try {
        const output = await tool.run(input, bounds);
        span.end();
        return output;
      } catch (error) {
        span.end(undefined, asFault(error).type);
        throw error;
      }
    };
  }
  return tools;
}

function asFault(error: unknown) {
  if (error instanceof Fault) return error;
  if (error instanceof z.ZodError) return new Fault("invalid_input", firstProblem(error).message);
  return new Fault("internal", "The agent hit a fault of its own; its log has the details under this trace id.");
}

function handle(agent: Agent, task: Task, context: Context) {
  if (task.kind === "delegation" && agent.delegation) return agent.delegation(task, context);
  if (task.kind === "turn" && agent.turn) return agent.turn(task, context);
  if (task.kind === "commit" && agent.commit) return agent.commit(task, context);
  throw new Fault("invalid_input", `${agent.manifest.name} takes no task of the kind "${task.kind}".`);
}

/** Does one task. Whatever goes wrong, the reply holds a structured failure. */
export async function perform(agent: Agent, task: Task, { telemetry }: Runtime, traceparent?: string): Promise<Reply> {
  const notes: Reply["notes"] = [];
  const bounds = { scope: task.contract.scope, deadline: task.deadline - REPORTING_MS };
  const tools = bindTools(agent, task, bounds, telemetry, traceparent);
  let outcome: Outcome;
  try {
    outcome = await handle(agent, task, { ...bounds, tools, note: (note) => void notes.push(note) });
    if (!outcome) throw new Fault("bad_response", `${agent.manifest.name} replied with nothing.`);
  } catch (error) {
    const { type, message, details } = asFault(error);
    if (type === "internal") telemetry.log.error({ err: error, ...logIds(task, traceparent) }, "task threw");

    outcome = { type: "failure", failure: failure(type, task.contract, message, details) };
  }
  const { id: task_id, conversation_id, attempt, reply_token } = task;
  const kept = task.kind === "turn" ? notes : [];
  return { task_id, conversation_id, attempt, reply_token, outcome, notes: kept, usage: noUsage };
}

export const logIds = (task: Task, traceparent: string | undefined) => ({
  trace_id: traceparent?.slice(3, 35),
  conversation_id: task.conversation_id,
  task_id: task.id,
});
