import { type Bus, cloudEvent, type Incoming, messagingAttributes } from "@ops-copilot/bus";
import { type Running, sleep } from "@ops-copilot/runtime";
import {
  compiled,
  decodeEvent,
  encodeEvent,
  failure,
  limits,
  type Reply,
  Task,
  type Topics,
} from "@ops-copilot/schemas";
import { traceContextIn } from "@ops-copilot/telemetry";
import type { Agent } from "./agent.ts";
import { logIds } from "./fault.ts";
import { perform, type Runtime } from "./perform.ts";

const MAX_RUNNING_TASKS = 4_096;
const SEND_RETRY_MS = 250;

/**
 * Puts an agent on the bus. It reads its own task topic and writes replies; the agent's code sees no topic at all.
 * A task counts as consumed once it has started: if this process dies, the hub's deadline sends it again.
 */
export function serve(agent: Agent, bus: Bus, topics: Topics, runtime: Runtime): Running {
  const { name } = agent.manifest;
  const { log, tracer } = runtime.telemetry;
  const topic = topics.tasks(agent.manifest);
  const group = topics.group(topic);
  const running = new Set<Promise<void>>();
  let waitingForPlace: (() => void)[] = [];

  function encode(task: Task, reply: Reply) {
    const id = `${task.conversation_id}/${task.id}/${task.attempt}`;
    const value = encodeEvent("reply", name, id, reply);
    if (Buffer.byteLength(value) <= limits.messageBytes) return value;
    const query = { capability: task.contract.capability, input: {} };
    const tooLarge = failure("limit_exceeded", query, `The answer would be over ${limits.messageBytes} bytes.`);
    return encodeEvent("reply", name, id, { ...reply, notes: [], outcome: { type: "failure", failure: tooLarge } });
  }

  async function deliver(task: Task, value: string, traceparent: string) {
    for (;;) {
      try {
        return await bus.send([cloudEvent(topics.replies, task.conversation_id, value, traceparent)]);
      } catch (err) {
        if (Date.now() > task.deadline) return log.error({ err, ...logIds(task, traceparent) }, "reply not sent");
        await sleep(SEND_RETRY_MS);
      }
    }
  }

  async function run(message: Incoming) {
    const event = decodeEvent(message);
    const task = compiled(Task).parse(event.data);
    const parent = traceContextIn(message.headers);
    if (Date.now() > task.deadline) return log.warn(logIds(task, parent), "task past its deadline");

    const span = tracer.span(`invoke_agent ${name}`, "CONSUMER", parent, {
      "gen_ai.operation.name": "invoke_agent",
      "gen_ai.agent.name": name,
      "gen_ai.conversation.id": task.conversation_id,
      "ops.capability": task.contract.capability,
      "ops.attempt": task.attempt,
      ...messagingAttributes(message, group, event.id, task.conversation_id),
    });
    const cameLate = task.attempt === 1 && task.deadline - Date.now() < agent.manifest.deadline_ms.plain / 2;
    const reply = await perform(agent, task, runtime, span.traceparent);
    const fault = reply.outcome.type === "failure" ? reply.outcome.failure : undefined;
    const failed = fault?.failure_type;
    // Its time went on a restart or a queue, not on the backend. With no lesser answer on offer, the hub retries.
    if (cameLate && fault && failed === "timeout") fault.suggested_alternatives = [];
    span.end({ "ops.outcome": reply.outcome.type }, failed);
    log[failed ? "warn" : "debug"](
      { outcome: failed ?? reply.outcome.type, ...logIds(task, span.traceparent) },
      "task",
    );
    await deliver(task, encode(task, reply), span.traceparent);
  }

  const consumer = bus.consume(group, topic, async (batch) => {
    for (const message of batch) {
      while (running.size >= MAX_RUNNING_TASKS) await new Promise<void>((resolve) => waitingForPlace.push(resolve));
      const work = run(message)
        .catch((err) => log.error({ err, offset: message.offset }, "task unreadable"))
        .then(() => {
          running.delete(work);
          for (const resume of waitingForPlace) resume();
          waitingForPlace = [];
        });
      running.add(work);
    }
  });

  return {
    ready: consumer.ready,
    async stop() {
      await consumer.stop();
      await Promise.all(running);
    },
  };
}
