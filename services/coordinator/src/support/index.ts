import { type Agent, defineAgent } from "@ops-copilot/agent";
import { fallbackAnswer } from "@ops-copilot/language";
import { type Outcome, supportManifest, type Turn } from "@ops-copilot/schemas";
import { compose } from "./compose.ts";
import { plan } from "./plan.ts";

export { brief } from "./plan.ts";

/** The lead's plain code, pure so that the hub can run it inside a step. Undefined leaves the turn to `supportAgent`. */
export const lead = (turn: Turn): Outcome | undefined =>
  turn.delegated ? compose(turn.delegated, turn.language) : plan(turn);

export const supportAgent: Agent = defineAgent({
  manifest: supportManifest,
  turn: ({ intent, language, actor }) => fallbackAnswer(intent, language, actor.kind),
});
