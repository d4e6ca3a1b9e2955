import { api } from "@ops-copilot/schemas";
import type { InputOf } from "../core/decision.ts";
import { eventsOf } from "../core/events.ts";
import { auditCsv } from "./audit.ts";
import { type Parts, submit } from "./parts.ts";
import { found, HttpProblem } from "./problem.ts";
import type { Route } from "./router.ts";

/** The only place where an approval can be made. */
export function actionRoutes(route: Route, parts: Parts) {
  const { records } = parts;
  const read = async (id: string) => found(await records.action(id), "action");

  async function sign(input: InputOf<"approve" | "reject" | "resolve">) {
    const action = await read(input.action_id);
    const { step } = await submit(parts, action.conversation_id, input);
    const signed = eventsOf(step?.events ?? [], "action_changed").find(
      ({ id, change }) => id === action.id && (change.approved ?? change.rejected ?? change.resolved),
    );
    if (signed) return { ...action, ...signed.change };

    const { hash, state, reason = "", approved } = await read(action.id);
    if (hash !== input.hash)
      throw new HttpProblem(409, "The hash differs: this is not the action that you saw.", { state });
    const by = approved ? ` It was approved by ${approved.by}.` : "";
    throw new HttpProblem(409, `The action is ${state}.${by} ${reason}`.trim(), { state });
  }

  route(api.actions, ({ query }) => records.actions(query));
  route(api.action, ({ param }) => read(param("id")));
  route(api.approve, async ({ param, who, body }) =>
    sign({ type: "approve", action_id: param("id"), by: who.name, ...(await body()) }),
  );
  route(api.reject, async ({ param, who, body }) =>
    sign({ type: "reject", action_id: param("id"), by: who.name, ...(await body()) }),
  );
  route(api.resolve, async ({ param, who, body }) =>
    sign({ type: "resolve", action_id: param("id"), by: who.name, ...(await body()) }),
  );
  route(api.audit, () => auditCsv(parts));
}
