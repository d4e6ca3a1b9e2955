import { PERSON } from "@ops-copilot/schemas";
import { menuQuestions, offTopic } from "./background.ts";
import { personIntents } from "./for-a-person.ts";
import { greeting, thanks } from "./pleasantries.ts";

const leadsTo = (intent: string, examples: string[], to?: string) => ({ route: { intent, to }, examples });

/** Intents that need no agent, and where each leads until a manifest takes it over. All examples are model-written. */
export const builtInIntents = new Map([
  ["unknown", leadsTo("unknown", offTopic)],
  ["menu_question", leadsTo("unknown", menuQuestions)],
  ["greeting", leadsTo("greeting", greeting)],
  ["thanks", leadsTo("thanks", thanks)],
  ...personIntents.map(({ intent, examples }) => [intent, leadsTo(intent, examples, PERSON)] as const),
]);
