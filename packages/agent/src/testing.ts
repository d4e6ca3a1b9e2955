import {
  type Actor,
  type Commit,
  type Contract,
  contractFor,
  type Data,
  Reply,
  scopeOf,
  Task,
  type Turn,
} from "@ops-copilot/schemas";
import { quietTelemetry } from "@ops-copilot/telemetry";
import type { Agent } from "./agent.ts";
import { perform } from "./perform.ts";

const overTheWire = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Runs single tasks through an agent, with the checks of the wire and no bus. */
export function tryAgent(agent: Agent, actor: Actor) {
  const scope = scopeOf(actor);
  const ownContract = (capability: string): Contract => ({
    capability,
    input: {},
    objective: capability,
    output_format: capability,
    source: ["conversation", ...agent.manifest.sources],
    scope,
  });

  async function run(fields: object) {
    const task = Task.parse(
      overTheWire({
        id: "1.1",
        conversation_id: "test",
        attempt: 1,
        reply_token: "test",
        deadline: Date.now() + agent.manifest.deadline_ms.plain,
        budget: { model_calls: 0, tokens: 0 },
        ...fields,
      }),
    );
    return Reply.parse(overTheWire(await perform(agent, task, { telemetry: await quietTelemetry() })));
  }

  return {
    delegate: (capability: string, input: Data, contract?: Partial<Contract>) =>
      run({ kind: "delegation", contract: { ...contractFor(agent.manifest, capability, input, scope), ...contract } }),
    turn: (fields: Partial<Turn>) =>
      run({
        kind: "turn",
        contract: ownContract("turn"),
        actor,
        language: "en",
        messages: [],
        trace: [],
        open_actions: [],
        memory: [],
        ...fields,
      }),
    commit: (fields: Partial<Commit> & Pick<Commit, "action">) =>
      run({ kind: "commit", contract: ownContract("commit"), memory: [], ...fields }),
  };
}
