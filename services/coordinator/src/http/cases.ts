import { api, type Note } from "@ops-copilot/schemas";
import { eventsOf } from "../core/events.ts";
import type { Conversation } from "../core/state.ts";
import { caseOf } from "../store/projections.ts";
import { type Parts, submit } from "./parts.ts";
import { found, HttpProblem } from "./problem.ts";
import type { Route } from "./router.ts";

function notYours(state: Conversation) {
  const { claimed_by } = found(caseOf(state), "case");
  return new HttpProblem(409, claimed_by ? `${claimed_by} has this case.` : "Claim the case first.", { claimed_by });
}

/** The latest result for each thing that was looked up, told apart by its ids. */
function latestResults(trace: Note[]) {
  const results = trace.flatMap(({ type, text, data }) =>
    type === "tool_result" && data ? { capability: text, data } : [],
  );
  const ids = (data: object) => Object.entries(data).filter(([name]) => name.endsWith("_id"));
  return [...new Map(results.map((result) => [String([result.capability, ids(result.data)]), result])).values()];
}

/** A person as a conversation's owner. */
export function caseRoutes(route: Route, parts: Parts) {
  route(api.cases, ({ query }) => parts.records.cases(query));

  route(api.case, async ({ param }) => {
    const state = found(await parts.hub.load(param("id")), "case");
    return { ...found(caseOf(state), "case"), trace: state.history, results: latestResults(state.history) };
  });

  route(api.claim, async ({ param, who }) => {
    const { state } = await submit(parts, param("id"), { type: "claim", by: who.name });
    const open = caseOf(state);
    if (open?.claimed_by !== who.name) throw notYours(state);
    return open;
  });

  route(api.say, async ({ param, who, body }) => {
    const { state, step } = await submit(parts, param("id"), { type: "say", by: who.name, ...(await body()) });
    const [said] = eventsOf(step?.events ?? [], "responded");
    if (!said) throw notYours(state);
    return said.response;
  });

  route(api.release, async ({ param, who }) => {
    const { state, step } = await submit(parts, param("id"), {
      type: "release",
      by: who.name,
      force: who.role === "admin",
    });
    if (!step) throw notYours(state);
    return { owner: state.owner };
  });
}
