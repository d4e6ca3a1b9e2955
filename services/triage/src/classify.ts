import { describeIntents, historyOf, intentsFor, type Model } from "@ops-copilot/agent";
import type { Route } from "@ops-copilot/language";
import type { Catalogue, Turn } from "@ops-copilot/schemas";
import { z } from "zod";

const NO_AGENT = [
  { intent: "greeting", description: "Only says hello." },
  { intent: "thanks", description: "Only thanks or praises." },
  { intent: "unknown", description: "Anything else, or you cannot tell." },
];

/** Has a model choose among the intents that are open to this actor. */
export async function classify(turn: Turn, catalogue: Catalogue, model: Model): Promise<Route | undefined> {
  const choices = [...intentsFor(catalogue, turn.actor.kind), ...NO_AGENT];
  const instructions = `A ${turn.actor.kind} of a food-delivery service wrote these messages, in Thai or English. Choose the first intent that fits any part of them.
${describeIntents(choices)}`;
  const data = { earlier: historyOf(turn.trace), messages: turn.messages };
  const read = await model.extract(
    { instructions, data },
    z.object({ intent: z.enum(choices.map(({ intent }) => intent)) }),
  );
  return choices.find(({ intent }) => intent === read?.intent);
}
