import { type ActorKind, type Catalogue, PERSON } from "@ops-copilot/schemas";
import { trainClassifier } from "./classifier.ts";
import { builtInIntents } from "./examples/index.ts";
import { normalize } from "./normalize.ts";
import { screen } from "./screen.ts";

export interface Route {
  /** An intent's name, or "unknown". */
  intent: string;
  /** An agent or "person". Absent when the message needs only `fallbackAnswer`. */
  to?: string;
}
export type Router = (text: string, actorKind: ActorKind) => Route;

const UNKNOWN: Route = { intent: "unknown" };
/** The probability needed to act. It is higher for part of a message, and for an agent that would refuse this actor. */
const SURE = { whole: 0.55, clause: 0.75, unserved: 0.8 };
const CLAUSE_BREAK = /[\n?!;]|[.,](?!\d)| (?:and|but|also|or|otherwise|if|so) |(?<=[ก-๛]) (?=[ก-๛])|แต่|ถ้า|ไม่งั้น/;
const SHORTEST_CLAUSE = 6;

/** Learns from the examples of the catalogue's intents and the built-in ones. The same catalogue gives the same router. */
export function createRouter(catalogue: Catalogue): Router {
  const intents = [...new Set([...builtInIntents.keys(), ...catalogue.intents.keys()])].map((name) => ({
    name,
    builtIn: builtInIntents.get(name),
    declared: catalogue.intents.get(name),
  }));
  const classify = trainClassifier(
    intents.map(({ builtIn, declared }) =>
      [...(builtIn?.examples ?? []), ...(declared?.spec.examples ?? [])].map(normalize),
    ),
  );

  // An agent takes a built-in intent over only for the actors that it serves.
  const choicesFor = (kind: ActorKind) =>
    intents.map(({ name, builtIn, declared }) => {
      const served = declared?.agent.serves.includes(kind);
      const route: Route = builtIn && !served ? builtIn.route : { intent: name, to: declared?.agent.name };
      const refused = !builtIn && !served;
      return { route, destination: route.to ?? route.intent, refused, urgent: builtIn?.route.to === PERSON };
    });
  const choices = { customer: choicesFor("customer"), merchant: choicesFor("merchant") };

  /** The likeliest intent, held as surely as all the intents that lead to the same place. */
  function read(message: string, kind: ActorKind, needed: number) {
    const probabilities = classify(message);
    const best = choices[kind][probabilities.indexOf(Math.max(...probabilities))];
    if (!best) return undefined;
    const alike = choices[kind].map(
      ({ destination, urgent }) => destination === best.destination || (urgent && best.urgent),
    );
    const sureness = probabilities.reduce((sum, probability, i) => (alike[i] ? sum + probability : sum), 0);
    return sureness >= (best.refused ? SURE.unserved : needed) ? best : undefined;
  }

  return (text, kind) => {
    const alarm = screen(text);
    if (alarm) return choices[kind].find(({ route }) => route.intent === alarm)?.route ?? UNKNOWN;
    const message = normalize(text);
    const whole = read(message, kind, SURE.whole);
    if (whole?.urgent) return whole.route;
    const clauses = message.split(CLAUSE_BREAK).filter((clause) => clause.length >= SHORTEST_CLAUSE);
    if (clauses.length < 2 || whole?.destination === "unknown") return whole?.route ?? UNKNOWN;
    // One clause that needs a person outweighs the rest, and a request outweighs the pleasantries around it.
    const parts = clauses.map((clause) => read(clause, kind, SURE.clause));
    const chosen = parts.find((part) => part?.urgent) ?? [whole, ...parts].find((part) => part?.route.to) ?? whole;
    return chosen?.route ?? UNKNOWN;
  };
}
