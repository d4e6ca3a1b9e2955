import type { Response as Answer } from "@ops-copilot/schemas";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { Event } from "../core/events.ts";
import type { Step } from "../store/step.ts";
import type { Parts } from "./parts.ts";
import { HttpProblem } from "./problem.ts";

const KEEP_ALIVE_MS = 15_000;

/** A reader this far behind is cut off, and resumes from its last id. */
const MAX_UNWRITTEN_STEPS = 1_000;

function progressOf(event: Event) {
  if (event.type === "request_accepted") return { stage: "accepted", request_id: event.request.request_id };
  if (event.type === "owner_changed") return { stage: "handed_off", agent: event.to };
  if (event.type === "task_opened") return { stage: "working", agent: event.task.agent };
  if (event.type === "recovery_chosen") return { stage: "recovering", agent: event.agent, recovery: event.recovery };
}

/** An event's id is its step and its place in it, so a reader resumes exactly where it stopped, on any replica. */
export async function streamSteps(
  c: Context,
  { hub, store, held }: Parts,
  id: string,
  wanted: (answer: Answer) => boolean,
) {
  const last = /^(\d{1,9})\.(\d{1,9})$/.exec(c.req.header("last-event-id") || "1.0");
  if (!last) throw new HttpProblem(422, "Last-Event-ID: must be an id from this stream", { field: "Last-Event-ID" });
  const [lastSeq, lastPlace] = [Number(last[1]), Number(last[2])];
  const past = await store.read([[id, lastSeq - 1]]);

  function textOf({ seq, events }: Step) {
    const frames = events.map((event, index) => {
      if (seq === lastSeq && index < lastPlace) return "";
      const answer = event.type === "responded" && wanted(event.response) ? event.response : undefined;
      const data = answer ?? progressOf(event);
      return data
        ? `id: ${seq}.${index + 1}\nevent: ${answer?.type ?? "progress"}\ndata: ${JSON.stringify(data)}\n\n`
        : "";
    });
    return frames.join("");
  }

  return streamSSE(c, async (stream) => {
    let unwritten = 0;
    let close = () => {};
    const closed = new Promise<void>((resolve) => {
      close = resolve;
    });
    function write(text: string) {
      if (++unwritten > MAX_UNWRITTEN_STEPS) close();
      stream.write(text).then(() => unwritten--);
    }
    write(`: open\n\n${past.map(textOf).join("")}`);
    const unwatch = hub.watch(id, past.at(-1)?.seq ?? lastSeq - 1, (step) => write(textOf(step)));
    const keepAlive = setInterval(() => write(":\n\n"), KEEP_ALIVE_MS);
    held.add(close);
    stream.onAbort(close);
    await closed;
    held.delete(close);
    clearInterval(keepAlive);
    unwatch();
  });
}
