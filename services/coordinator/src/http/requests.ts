import { type Response as Answer, api } from "@ops-copilot/schemas";
import { eventsOf } from "../core/events.ts";
import { responseIn } from "../shell/intake.ts";
import { checkRequest } from "../shell/requests.ts";
import { streamSteps } from "./event-stream.ts";
import { assertOpen, type Parts, submit } from "./parts.ts";
import { found, HttpProblem, tooManyRequests, tryLater } from "./problem.ts";
import { type Route, readJson } from "./router.ts";

const LONGEST_WAIT_SECONDS = 25;

function secondsToWait(prefer: string) {
  const [, asked] = /\bwait=(\d+)/i.exec(prefer) ?? [];
  if (asked) return Math.min(Number(asked), LONGEST_WAIT_SECONDS);
  return /\brespond-async\b/i.test(prefer) ? 0 : LONGEST_WAIT_SECONDS;
}

/** What callers use. */
export function requestRoutes(route: Route, parts: Parts) {
  const { hub, store, catalogue, telemetry, held } = parts;
  const callers = parts.settings.OPS_CALLERS;

  const within = (seconds: number, response: Promise<Answer | undefined>) =>
    new Promise<Answer | undefined | "later">((resolve) => {
      function end(outcome: Answer | undefined | "later") {
        clearTimeout(timer);
        held.delete(giveUp);
        resolve(outcome);
      }
      const giveUp = () => end("later");
      const timer = setTimeout(giveUp, seconds * 1000);
      held.add(giveUp);
      response.then(end);
    });

  route(api.ask, async ({ c, who }) => {
    const { incoming } = c.env;
    const { value, bytes } = await readJson(incoming);
    const request = checkRequest(value, bytes, catalogue, callers);
    if ("field" in request)
      throw new HttpProblem(request.isTooLarge ? 413 : 422, request.message, { field: request.field });
    assertOpen(parts);
    if (hub.admission.isFull()) throw tooManyRequests();
    const overLimitSeconds = hub.admission.overLimitSeconds(request.actor);
    if (overLimitSeconds && !hub.isEmergency(request))
      throw tryLater(429, "This actor has sent too many requests.", overLimitSeconds);
    if (callers.includes(who.name)) request.reply_to = who.name;

    const callerTraceparent = incoming.headers.traceparent as string | undefined;
    const span = telemetry.tracer.span("POST /v1/requests", "SERVER", callerTraceparent, {
      "http.request.method": "POST",
      "http.route": api.ask.path,
      "gen_ai.conversation.id": request.conversation_id,
    });
    const { response, unsent } = await hub.intake(request, { span, callerTraceparent, overLimitSeconds });
    const seconds = secondsToWait(String(incoming.headers.prefer ?? ""));
    const answer = seconds === 0 && unsent?.status !== "refused" ? "later" : await within(seconds, response);
    if (!answer) throw new HttpProblem(410, "This request was erased.");
    if (answer !== "later") return answer;
    const { id, conversation_id } = request;
    const location = `/v1/conversations/${encodeURIComponent(conversation_id)}/responses?in_reply_to=${encodeURIComponent(id)}`;
    return c.json({ id, conversation_id }, 202, { location });
  });

  route(api.responses, async ({ c, param, query }) => {
    const wanted = ({ in_reply_to }: Answer) => (query.in_reply_to ?? in_reply_to) === in_reply_to;
    if (c.req.header("accept")?.includes("text/event-stream")) return streamSteps(c, parts, param("id"), wanted);
    const steps = await store.read([[param("id"), 0]]);
    const items = steps.flatMap(({ events }) => eventsOf(events, "responded").map(({ response }) => response));
    return { items: items.filter(wanted) };
  });

  route(api.cancel, async ({ param }) => {
    const request_id = param("request_id");
    const { step } = await submit(parts, param("id"), { type: "cancel", request_id });
    const cancelled = step && responseIn(step, request_id);
    if (cancelled) return cancelled;
    found(
      (await store.read([[param("id"), 0]])).find(({ requestId }) => requestId === request_id),
      "request",
    );
    throw new HttpProblem(409, "It is too late: the request has its response, or its write is under way.");
  });
}
