import { type Response as Answer, api } from "@ops-copilot/schemas";
import { eventsOf } from "../core/events.ts";
import { responseIn } from "../shell/intake.ts";
import { type RouteDependencies, submit } from "./dependencies.ts";
import { streamSteps, wantsStream } from "./event-stream.ts";
import { assertMayUse } from "./own-only.ts";
import { found, HttpProblem } from "./problem.ts";
import type { Route } from "./router.ts";

/** What callers use once they have asked. */
export function responseRoutes(route: Route, deps: RouteDependencies) {
  const { store } = deps;

  route(api.responses, async ({ c, who, param, query }) => {
    const wanted = ({ in_reply_to }: Answer) => (query.in_reply_to ?? in_reply_to) === in_reply_to;
    if (wantsStream(c)) return streamSteps(c, deps, who, param("id"), wanted, query.in_reply_to);
    const steps = await (query.in_reply_to
      ? store.readAbout(param("id"), query.in_reply_to)
      : store.read([[param("id"), 0]]));
    await assertMayUse(deps, who, param("id"), query.in_reply_to ? undefined : steps);
    const items = steps.flatMap(({ events }) => eventsOf(events, "responded").map(({ response }) => response));
    return { items: items.filter(wanted) };
  });

  route(api.cancel, async ({ who, param }) => {
    const request_id = param("request_id");
    await assertMayUse(deps, who, param("id"));
    const { step } = await submit(deps, param("id"), { type: "cancel", request_id });
    const cancelled = step && responseIn(step, request_id);
    if (cancelled) return cancelled;
    found(
      (await store.readAbout(param("id"), request_id)).find(({ requestId }) => requestId === request_id),
      "request",
    );
    throw new HttpProblem(409, "It is too late: the request has its response, or its write is under way.");
  });
}
