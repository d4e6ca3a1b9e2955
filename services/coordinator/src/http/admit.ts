import type { ServerResponse } from "node:http";
import type { Request } from "@ops-copilot/schemas";
import { traceContextIn } from "@ops-copilot/telemetry";
import { checkRequest } from "../shell/request-check.ts";
import type { Principal } from "./auth.ts";
import { type RouteDependencies, whyClosed } from "./dependencies.ts";
import { HttpProblem, tryLater } from "./problem.ts";

/** Made once: under overload, an error's stack would be most of what a refusal costs. */
export const FULL = tryLater(429, "Too many requests are under way.");

export interface Door {
  /** The path, which names the span. */
  route: string;
  who: Principal;
  /** The HTTP exchange. Its headers give the trace, and its end is the span's. */
  outgoing: ServerResponse;
  /** Refuses a conversation that another caller began, as if it were another actor's, and shuts others out of a new one. */
  isOwnOnly?: boolean;
}

function serverSpan({ telemetry }: RouteDependencies, { route, outgoing }: Door, request: Request, parent?: string) {
  const span = telemetry.tracer.span(`POST ${route}`, "SERVER", parent, {
    "http.request.method": "POST",
    "http.route": route,
    "url.path": route,
    "url.scheme": "http",
    "gen_ai.conversation.id": request.conversation_id,
  });
  function end() {
    const status = outgoing.headersSent ? outgoing.statusCode : undefined;
    span.end({ "http.response.status_code": status }, status && status >= 500 ? String(status) : undefined);
  }
  if (outgoing.closed) end();
  else if (span.isRecording) outgoing.once("close", end);
  return span;
}

/**
 * How every HTTP door takes a request: `value` is checked as one of so many `bytes`, and goes to the intake.
 * It gives an `HttpProblem` for a wrong request, a limit, or a replica that can take none.
 */
export async function admit(deps: RouteDependencies, door: Door, value: unknown, bytes: number) {
  const callers = deps.settings.OPS_CALLERS;
  const { who, isOwnOnly } = door;
  const request = checkRequest(value, bytes, deps.catalogue, callers);
  if ("field" in request)
    return new HttpProblem(request.isTooLarge ? 413 : 422, request.message, { field: request.field });
  const closed = whyClosed(deps);
  if (closed) return closed;
  if (callers.includes(who.name)) request.reply_to = who.name;
  const callerTraceparent = traceContextIn(door.outgoing.req.headers);
  const startSpan = () => serverSpan(deps, door, request, callerTraceparent);
  const receipt = await deps.hub.intake(request, {
    by: "http",
    startSpan,
    callerTraceparent,
    caller: who.name,
    isOwnOnly,
  });
  if (!("isTurnedAway" in receipt)) return { request, receipt };
  const seconds = receipt.overLimitSeconds;
  return seconds ? tryLater(429, "This actor has sent too many requests.", seconds) : FULL;
}
