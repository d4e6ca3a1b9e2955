import { Fault, type Task } from "@ops-copilot/schemas";
import type { Telemetry } from "@ops-copilot/telemetry";
import type { Bounds, Context, Tools } from "./agent.ts";
import { asFault } from "./fault.ts";

/** Binds each tool to the contract, and traces it. */
export function bindTools(given: Tools, task: Task, bounds: Bounds, { tracer }: Telemetry, traceparent?: string) {
  async function run(name: string, tool: Tools[string], input: never) {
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
  }
  const tools: Context["tools"] = {};
  // V8 puts a function literal that is assigned to a property in the old generation, where it would keep the task.
  for (const [name, tool] of Object.entries(given)) tools[name] = run.bind(undefined, name, tool);
  return tools;
}
