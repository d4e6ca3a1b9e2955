import { personIntents } from "@ops-copilot/language";
import { type ActorKind, type Catalogue, type Outcome, PERSON } from "@ops-copilot/schemas";
import { z } from "zod";
import { type Ending, ending } from "./loop.ts";

interface Intent {
  intent: string;
  description: string;
  to: string;
}

/** What an actor's message may be about, and who takes it. An agent that declares a person's intent takes it over. */
export function intentsFor(catalogue: Catalogue, actorKind: ActorKind): Intent[] {
  const declared = [...catalogue.intents]
    .filter(([, { agent }]) => agent.serves.includes(actorKind))
    .map(([intent, { agent, spec }]) => ({ intent, description: spec.description, to: agent.name }));
  // Reversed, so that a model reads the most urgent first.
  const forAPerson = personIntents
    .toReversed()
    .filter(({ intent }) => !declared.some((other) => other.intent === intent))
    .map(({ intent, description }) => ({ intent, description, to: PERSON }));
  return [...forAPerson, ...declared];
}

export const describeIntents = (intents: Omit<Intent, "to">[]) =>
  intents.map(({ intent, description }) => `${intent}: ${description}`).join("\n");

const handOver = (purpose: string, intents: Intent[]) =>
  ending({
    description: `${purpose}\n${describeIntents(intents)}`,
    input: z.object({ intent: z.enum(intents.map(({ intent }) => intent)) }),
    run: ({ intent }): Outcome => ({
      type: "handoff",
      to: intents.find((each) => each.intent === intent)?.to,
      intent,
      reason: `The model read the message as ${intent}.`,
    }),
  });

/** A person comes first, so a reply that hands off twice gives the conversation to a person. */
export function handoffsOf(owner: string, intents: Intent[]): Record<string, Ending<Outcome>> {
  const forAPerson = intents.filter(({ to }) => to === PERSON);
  const forAgents = intents.filter(({ to }) => to !== PERSON && to !== owner);
  return {
    hand_to_person: handOver("Give the conversation to a person, if any part of the message is one of:", forAPerson),
    ...(forAgents.length > 0 && { hand_off: handOver("Give it to another agent, if it is one of:", forAgents) }),
  };
}
