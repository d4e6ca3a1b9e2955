import type { Conversation } from "../core/state.ts";
import type { Step } from "../store/step.ts";
import type { Principal } from "./auth.ts";
import type { RouteDependencies } from "./dependencies.ts";
import { HttpProblem } from "./problem.ts";

const shutsOut = ({ name }: Principal, { isOwnOnly, caller }: Pick<Conversation, "isOwnOnly" | "caller"> = {}) =>
  isOwnOnly === true && caller !== name;

/** Whether this step shows that another caller began its conversation through MCP or A2A. */
export const isAnothers = (who: Principal, { events }: Step) =>
  events.some((event) => event.type === "request_accepted" && shutsOut(who, event.request));

/** Throws if the conversation is another caller's alone. Given `allSteps`, it need not ask the store. */
export async function assertMayUse({ hub }: RouteDependencies, who: Principal, id: string, allSteps?: Step[]) {
  if (allSteps ? allSteps.some((step) => isAnothers(who, step)) : shutsOut(who, await hub.load(id)))
    throw new HttpProblem(404, "There is no such conversation.");
}
