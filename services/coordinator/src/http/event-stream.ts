import type { ServerResponse } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Response as Answer } from "@ops-copilot/schemas";
import type { Context } from "hono";
import type { Event } from "../core/events.ts";
import type { Step } from "../store/step.ts";
import type { Principal } from "./auth.ts";
import type { RouteDependencies } from "./dependencies.ts";
import { assertMayUse, isAnothers } from "./own-only.ts";
import { HttpProblem } from "./problem.ts";

const KEEP_ALIVE_MS = 15_000;

/** A reader this far behind is cut off, and resumes from its last id. */
const MAX_UNWRITTEN_BYTES = 4 * 1024 * 1024;

export const wantsStream = (c: Context) => c.req.header("accept")?.includes("text/event-stream");

export const frame = (id: string, event: string, data: unknown) =>
  `id: ${id}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`;

/** Straight to the socket: web streams cost more than the whole of a request's flow. */
export function openStream(outgoing: ServerResponse, held: Set<() => void>, past: string, onClose: () => void) {
  if (outgoing.destroyed) return onClose();
  outgoing.writeHead(200, {
    "content-type": "text/event-stream",
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  outgoing.write(`: open\n\n${past}`);
  const keepAlive = setInterval(() => outgoing.write(":\n\n"), KEEP_ALIVE_MS);
  function close() {
    held.delete(close);
    clearInterval(keepAlive);
    onClose();
    outgoing.end();
  }
  held.add(close);
  outgoing.on("close", close);
}

function progressOf(event: Event) {
  if (event.type === "request_accepted") return { stage: "accepted", request_id: event.request.request_id };
  if (event.type === "owner_changed") return { stage: "handed_off", agent: event.to };
  if (event.type === "task_opened") return { stage: "working", agent: event.task.agent };
  if (event.type === "recovery_chosen") return { stage: "recovering", agent: event.agent, recovery: event.recovery };
}

/** An event's id is its step and its place in it, so a reader resumes exactly where it stopped, on any replica. */
export async function streamSteps(
  c: Context<{ Bindings: HttpBindings }>,
  deps: RouteDependencies,
  who: Principal,
  id: string,
  wanted: (answer: Answer) => boolean,
  requestId?: string,
) {
  const { hub, store, held } = deps;
  const last = /^([1-9]\d{0,8})\.(\d{1,9})$/.exec(c.req.header("last-event-id") || "1.0");
  if (!last) throw new HttpProblem(422, "Last-Event-ID: must be an id from this stream", { field: "Last-Event-ID" });
  let [lastSeq, lastPlace] = [Number(last[1]), Number(last[2])];
  if (requestId && lastPlace === 0) {
    // Nothing before a request can answer it.
    lastSeq = (await store.readAbout(id, requestId))[0]?.seq ?? lastSeq;
  }
  let past = await hub.past(id, lastSeq - 1);
  if (past.length === 0 && (lastSeq > 1 || lastPlace > 0)) {
    // Retention or a restore took that step. Waiting for it would pass over every new one, so the reader starts again.
    [lastSeq, lastPlace] = [1, 0];
    past = await hub.past(id, 0);
  }
  await assertMayUse(deps, who, id, lastSeq === 1 ? past : undefined);

  function textOf({ seq, events }: Step) {
    const frames = events.map((event, index) => {
      if (seq === lastSeq && index < lastPlace) return "";
      const answer = event.type === "responded" && wanted(event.response) ? event.response : undefined;
      const data = answer ?? progressOf(event);
      return data ? frame(`${seq}.${index + 1}`, answer?.type ?? "progress", data) : "";
    });
    return frames.join("");
  }

  const { outgoing } = c.env;
  const pastText = past.map(textOf).join("");
  const mostUnwritten = Buffer.byteLength(pastText) + MAX_UNWRITTEN_BYTES;
  const unwatch = hub.watch(id, past.at(-1)?.seq ?? lastSeq - 1, (step) => {
    // A stream can be opened before its conversation begins.
    if (outgoing.writableLength > mostUnwritten || isAnothers(who, step)) outgoing.destroy();
    else outgoing.write(textOf(step));
  });
  openStream(outgoing, held, pastText, unwatch);
  return RESPONSE_ALREADY_SENT;
}
