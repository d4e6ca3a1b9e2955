import { keyOf, normalize, orderNumbers, stopsUpdates, tidy } from "@ops-copilot/language";
import { type ActorKind, type Catalogue, type MessagePart, PERSON, UNKNOWN } from "@ops-copilot/schemas";
import { type Destination, destinationOf, EMERGENCY } from "./destinations.ts";
import { trainEmergencyHeads } from "./encoder/emergency.ts";
import { type Encoder, trainEncoderHead } from "./encoder/head.ts";
import {
  builtInExamples,
  byKey,
  type Example,
  intentsOf,
  lookAlikes,
  manifestExamples,
  textsByIntent,
  withoutClashes,
  withRareRepeated,
} from "./examples/index.ts";
import { createNearest } from "./examples/nearest.ts";
import { trainNgramHead } from "./ngrams/head.ts";
import { mainOf, requestsIn } from "./parts.ts";
import { createReaders, homeOf, type Reading, type Thresholds } from "./reading.ts";
import { averageOf } from "./regression.ts";
import thresholds from "./thresholds.json" with { type: "json" };

export interface Route extends Omit<Destination, "refused"> {
  /** For a message with several requests, in place of `to`. */
  parts?: MessagePart[];
  /** For an unknown one, the likeliest intents. */
  readings?: string[];
  /** An agent that should try the message first, with what only it knows. */
  tryFirst?: string;
}

const READINGS_OFFERED = 3;
/** The probability needed to tell someone that their account cannot do what they ask. */
const SURE_TO_REFUSE = 0.6;
/** From here on, a clause that reads as a request is taken to be about something else. */
const SURE_OFF_TOPIC = 0.7;
/** N-grams this sure of an agent need no second opinion. */
const SURE_WITHOUT_ENCODER = 0.95;

/** In log odds. A chat that was opened on an order's page is less often about nothing. */
const ON_ORDER_PAGE = 2;
/** The log odds of a question gained by a message that fits one written answer fully, and no other at all. */
const FITS_AN_ANSWER = 12;
/** The log odds of `watch_order` for a plain request to stop the updates, whose n-grams are a cancellation's. */
const STOPS_UPDATES = 30;

/** What is known of a message beside its words. */
interface Hints {
  isOnOrderPage?: boolean;
  /** From 0 to 1, how much better it fits one of the written answers than any other. */
  answerMargin?: () => number;
}

export const namesOrder = (text: string) => orderNumbers(text).wanted.some((id) => !/^(?:19|20)\d\d$/.test(id));

export const isSure = ({ sureness, destination }: Reading, act: number) =>
  destination.intent !== UNKNOWN && sureness >= (destination.refused ? SURE_TO_REFUSE : act);

const needsEncoder = (reading: Reading) =>
  !isSure(reading, 0) || reading.sureness < SURE_WITHOUT_ENCODER || reading.destination.to === PERSON;

/** Learns from the built-in examples, then the company's, then the added agents'. The later ones are never overruled. */
export function createRouter(catalogue: Catalogue, companyExamples: Example[] = []) {
  const names = intentsOf(catalogue);
  const added = byKey(manifestExamples(catalogue));
  const given = new Map([...byKey(companyExamples), ...added]);
  const builtIn = [...byKey(builtInExamples)].flatMap(([key, example]) => (given.has(key) ? [] : [example]));
  const examples = [...withoutClashes([...added.values()], builtIn), ...withRareRepeated([...given.values()])];
  const classes = textsByIntent(names, examples);
  const ngramScoresOf = trainNgramHead(classes);
  const stopScores = names.map((name) => (name === "watch_order" ? STOPS_UPDATES : 0));
  const plainScoresOf = (message: string) => (stopsUpdates(message) ? stopScores : ngramScoresOf(message));
  const nearestGiven = createNearest([...given.values()]);
  const readers = createReaders(catalogue, names);
  let secondOpinionOf: ((message: string) => Promise<{ scores: number[]; danger: number } | undefined>) | undefined;

  function routeOf(example: Example | undefined, kind: ActorKind) {
    const { intent, to } = destinationOf(catalogue, example?.intent ?? UNKNOWN, kind);
    return intent === UNKNOWN ? undefined : { intent, to };
  }

  async function route(text: string, kind: ActorKind, { isOnOrderPage, answerMargin }: Hints = {}): Promise<Route> {
    const message = normalize(text);
    const example = given.get(keyOf(message));
    const taught = routeOf(example, kind);
    if (taught) return taught;

    const [scores, hasOrder] = [plainScoresOf(message), namesOrder(text)];
    const read = (odds: number[], { unknownHeadStart }: Thresholds) =>
      readers[kind](odds, hasOrder, unknownHeadStart - (isOnOrderPage ? ON_ORDER_PAGE : 0));
    const byNgrams = read(scores, thresholds.ngrams);
    const byEncoder = secondOpinionOf && needsEncoder(byNgrams) && (await secondOpinionOf(message));
    const needed = byEncoder ? thresholds.encoder : thresholds.ngrams;
    const odds = byEncoder ? averageOf(scores, byEncoder.scores) : scores;
    const whole = byEncoder ? read(odds, needed) : byNgrams;
    if (byEncoder && byEncoder.danger >= thresholds.encoder.emergency) return { intent: EMERGENCY, to: PERSON };

    const unknown = () => ({ intent: UNKNOWN, readings: whole.offers().slice(0, READINGS_OFFERED) });
    // The company or an agent taught this very message, and it leads nowhere for this actor.
    if (example) return unknown();
    // A bare figure looks like a price, but is no ground for refusing a customer.
    if (whole.destination.refused && !/\p{L}/u.test(message)) return unknown();
    const readClause = (words: string) =>
      readers[kind](plainScoresOf(normalize(words)), namesOrder(words), thresholds.ngrams.unknownHeadStart);
    const { readings: clauses, parts } = requestsIn(tidy(text), whole, readClause);
    if (parts) return { intent: (parts[0] as MessagePart).intent, parts };

    // A request outweighs the chatter around it, but not another subject.
    const isOffTopic = whole.name === UNKNOWN && whole.sureness >= SURE_OFF_TOPIC;
    const sure = isSure(whole, needed.act) ? [whole, ...clauses] : isOffTopic ? [] : clauses;
    const home = homeOf(catalogue, kind);
    if (sure.length === 0) {
      // A word shared with an answer must not outvote a likelier request: "both my orders" is not about two coupons.
      const gain = whole.offers()[0] === "question" ? FITS_AN_ANSWER * (answerMargin?.() ?? 0) : 0;
      const withAnswers = read(
        odds.map((each, at) => (names[at] === "question" ? each + gain : each)),
        needed,
      );
      // A dish's name may be all that places a merchant's words, and only the menu has it.
      const leansHome = whole.homeChance() >= (kind === "merchant" ? needed.tryHome : needed.act);
      return (
        routeOf(nearestGiven(message), kind) ??
        (isSure(withAnswers, needed.act)
          ? withAnswers.destination
          : { ...unknown(), ...(leansHome && { tryFirst: home }) })
      );
    }
    const { intent, to } = mainOf(sure).destination;
    // Only the menu tells that "ชาไทยเย็นหมด" is iced tea sold out, and not a complaint of cold tea.
    const mayNameDish = kind === "merchant" && to === PERSON && intent !== "asked_for_person";
    return { intent, to, ...(mayNameDish && { tryFirst: home }) };
  }

  return {
    route,
    async addEncoder(encoder: Encoder) {
      const vectors = await encoder.embedAll([...classes.flat(), ...lookAlikes()]);
      const scoresOf = trainEncoderHead(classes, vectors);
      const dangerOf = trainEmergencyHeads(examples, lookAlikes(), vectors);
      secondOpinionOf = async (message) => {
        const vector = await encoder.embed(message);
        return vector && { scores: scoresOf(vector), danger: dangerOf(message, vector) };
      };
    },
  };
}
