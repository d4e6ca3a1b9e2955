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
type Router = (text: string, actorKind: ActorKind) => Route;

const UNKNOWN = "unknown";
/** Head starts in log odds: thin evidence means "unknown", less so for the actor's home agent or a person. */
const PRIOR = { unknown: 2.1, unknownWithNumber: -0.5, home: 0.7, urgent: 0.6 };
/** The probability needed to act. It is higher for part of a message, and for an agent that would refuse this actor. */
const SURE = { whole: 0.5, clause: 0.8, unserved: 0.7 };
const CLAUSE_BREAK =
  /[\n?!;]|[.,](?!\d)| (?:and|but|also|or|otherwise|if|so) |(?<=[ก-๛]) (?=[ก-๛])|(?<!ตั้ง)แต่|ถ้า|ไม่งั้น|(?<!ไม่ได้)(?=ขอ[^งบ]|\bi want|\bi need)/;
/** A number that is no year, phone number or price. A message that holds one is seldom about nothing. */
const ORDER_NUMBER = /#\w|(?<![\d.,฿+-])(?!(?:19|20)\d\d(?!\d)|0|555)\d{4,}(?!\d| ?(?:บ|baht))/;
const SHORTEST_CLAUSE = 6;

/** Learns from the examples of the catalogue's intents and of the built-in ones. */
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

  function routerFor(kind: ActorKind) {
    // An agent takes a built-in intent over only for the actors that it serves.
    const choices = intents.map(({ name, builtIn, declared }) => {
      const served = declared?.agent.serves.includes(kind);
      const route: Route = builtIn && !served ? builtIn.route : { intent: name, to: declared?.agent.name };
      const urgent = builtIn?.route.to === PERSON;
      return { route, urgent, group: urgent ? PERSON : (route.to ?? route.intent), refused: !builtIn && !served };
    });
    const priors = intents.map(({ name, declared }, i) => {
      if (name === UNKNOWN) return PRIOR.unknown;
      if (choices[i]?.urgent) return PRIOR.urgent;
      return declared?.agent.home_of.includes(kind) ? PRIOR.home : 0;
    });

    const numberedPriors = priors.map((prior, i) => (intents[i]?.name === UNKNOWN ? PRIOR.unknownWithNumber : prior));

    /** The likeliest intent, if it and those that lead the same way are likely enough. */
    function read(message: string, needed: number, headStarts = priors) {
      const probabilities = classify(message, headStarts);
      const best = choices[probabilities.indexOf(Math.max(...probabilities))];
      const sureness = probabilities.reduce(
        (sum, each, i) => (choices[i]?.group === best?.group ? sum + each : sum),
        0,
      );
      return sureness >= (best?.refused ? SURE.unserved : needed) ? best : undefined;
    }

    return (text: string): Route => {
      const alarm = screen(text);
      if (alarm) return { intent: alarm, to: PERSON };
      const message = normalize(text);
      const whole = read(message, SURE.whole, ORDER_NUMBER.test(message) ? numberedPriors : priors);
      if (whole?.urgent) return whole.route;
      // One clause that needs a person outweighs the rest. A request outweighs chatter, but not another subject.
      const clauses = message.split(CLAUSE_BREAK).filter((clause) => clause.length >= SHORTEST_CLAUSE);
      const parts = clauses[0] === message ? [] : clauses.map((clause) => read(clause, SURE.clause));
      const readings = whole?.group === UNKNOWN ? [] : [whole, ...parts];
      const chosen = parts.find((part) => part?.urgent) ?? readings.find((part) => part?.route.to) ?? whole;
      return chosen?.route ?? { intent: UNKNOWN };
    };
  }

  const routers = { customer: routerFor("customer"), merchant: routerFor("merchant") };
  return (text, kind) => routers[kind](text);
}
