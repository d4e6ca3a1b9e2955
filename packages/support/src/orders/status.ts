import { answer, askTriage } from "@ops-copilot/agent";
import { normalize, orderNumbers } from "@ops-copilot/language";
import { limits, type Outcome, PERSON } from "@ops-copilot/schemas";
import { closeAnswers, givenAnswer, matchesFor, offer, sureAnswer } from "../answers/give.ts";
import { type Delegated, ORDER_STATUS, personChoice, type SupportTurn, textOf, toPerson } from "../turn.ts";
import { foundIn, lookUp, lookUpChoices } from "./look-ups.ts";
import { askWhichOrder, orderMeant, pickedFromReport } from "./meant.ts";
import { disputedIn, restOf } from "./remarks.ts";
import { numbered, report } from "./report.ts";
import { asksAfterOrder, beyondFollowUp, beyondStatusQuestion } from "./vocabulary.ts";

/** How many unfamiliar words a plain question may hold. With no number, they may be what picks the order out. */
const UNFAMILIAR_WORDS = { withNumber: 3, withoutNumber: 1, unasked: 1 };
/** Each unchecked order is a failure in the response, which has a size limit. */
const MOST_ORDERS = 5 * limits.contractsPerTurn;
const OPEN_QUESTION =
  /\b(?:yesterday|last (?:night|week|month)|which|how many|cost|pay)\b|เมื่อวาน|เมื่อคืน|ที่แล้ว|อันไหน|กี่บาท/;
/** These mean one order in particular, which the open ones may not be. */
const PICKS_OUT =
  /\b(?:yesterday|last (?:night|week|month)|which of|which (?:order|one) (?:has|had|is the one))\b|เมื่อวาน|เมื่อคืน|(?:อัน|ออเดอร์)ไหน(?:ที่)?(?:มี|สั่ง)/;
/** With no other order to check instead, these give the order up. */
const GIVES_UP = /\b(?:don'?t|do not|no longer) (?:want|need)(?! to)|ไม่เอา/;

function handOffCancellation({ catalogue, actor }: SupportTurn): Outcome {
  const intent = "cancellation";
  const agent = catalogue.intents.get(intent)?.agent;
  const to = agent?.serves.includes(actor.kind) && catalogue.agents.has(agent.name) ? agent.name : PERSON;
  return { type: "handoff", to, intent, reason: "The order is no longer wanted." };
}

/** Turns a question about orders into look-ups, or abstains so that a model can. */
export function lookUpStatus(turn: SupportTurn): Outcome | undefined {
  const { intent, budget, say, state } = turn;
  const text = textOf(turn);
  const message = normalize(text);
  const { wanted, excluded, unclear } = orderNumbers(text);
  const picked = wanted.length === 0 && pickedFromReport(text, state.reported?.orders);
  if (picked) return lookUp(turn, picked);
  if (intent === undefined && (wanted.length === 0 || beyondFollowUp(message) > 0)) return askTriage();
  if (wanted.length === 0 && excluded.length > 0 && GIVES_UP.test(message)) return handOffCancellation(turn);

  const ask = (question: string) => answer("needs_input", question, { intent: ORDER_STATUS });
  if (unclear.length > 0) return ask(say.which_number());
  if (wanted.length > MOST_ORDERS) return ask(say.too_many({ most: limits.contractsPerTurn }));

  const unfamiliar = beyondStatusQuestion(message);
  const allowed = wanted.length > 0 ? UNFAMILIAR_WORDS.withNumber : UNFAMILIAR_WORDS.withoutNumber;
  if (budget.model_calls > 0 && (OPEN_QUESTION.test(message) || unfamiliar > allowed)) return undefined;
  // Whoever tells of an order in unfamiliar words, and asks nothing, has a problem that its status will not solve.
  if (!turn.answer && wanted.length > 0 && unfamiliar > UNFAMILIAR_WORDS.unasked && !asksAfterOrder(message))
    return toPerson("It tells of an order, and asks nothing about its progress.");
  if (wanted.length > 0) return lookUp(turn, wanted);
  const meant = orderMeant(turn, message, excluded);
  if (meant) return lookUp(turn, [meant.id], meant.hinted && { intent: ORDER_STATUS, hinted: true });
  return excluded.length > 0 || PICKS_OUT.test(message) ? lookUpChoices(turn, ORDER_STATUS) : lookUp(turn, []);
}

/** Offers the orders that the user has not ruled out. With none, only a number can say which they mean. */
export function offerOrders(turn: SupportTurn, delegated: Delegated): Outcome {
  const excluded = orderNumbers(textOf(turn)).excluded.map(normalize);
  const found = foundIn(delegated);
  if (found.length === 0) return answerStatus(turn, delegated);
  const orders = found.filter(({ order_id }) => !excluded.includes(normalize(order_id)));
  if (orders.length > 0) return askWhichOrder(turn, orders, ORDER_STATUS);
  const state = { ...turn.state, job: undefined };
  return answer("needs_input", turn.say.which_number(), { intent: ORDER_STATUS, state });
}

/** Reports the orders, unless a report would leave their customer nowhere. */
export function answerStatus(turn: SupportTurn, delegated: Delegated): Outcome {
  const { say, messages } = turn;
  const { text, state } = report(turn, delegated);
  // An update, or the answer to a command, has no words to read.
  if (messages.length === 0) return answer("answered", text, { state });

  const orders = foundIn(delegated);
  const disputed = disputedIn(textOf(turn), orders).map(({ order_id }) => order_id);
  if (disputed.length > 0) {
    const apology = say.marked_delivered(numbered(disputed));
    return toPerson("An order that is marked delivered never came.", { text: apology, intent: "complaint", state });
  }
  if (orders.length > 0 && orders.every(({ stuck }) => stuck)) return toPerson("The order is stuck.", { text, state });

  const rest = restOf(textOf(turn));
  const matches = rest && matchesFor(turn, rest.words);
  const entry = matches && (sureAnswer(matches) ?? sureAnswer(matchesFor(turn)));
  if (entry) {
    const written = givenAnswer(turn, entry);
    return { ...written, text: `${text}\n${written.text}`, state };
  }
  const close = matches ? closeAnswers(matches) : [];
  if (close.length > 0) {
    const asked = offer({ ...turn, state: { ...turn.state, ...state } }, close);
    return { ...asked, text: `${text}\n${asked.text}` };
  }
  const withPerson = (help: string) =>
    answer("answered", `${text}\n${help}`, { state, question: { choices: [personChoice(turn)] } });
  if (rest?.isAlone) return withPerson(say.offer_if_more());
  if (rest) return answer("answered", text, { state, unhandled: rest.words });

  const isDelivered = orders.length === 1 && orders[0]?.status === "delivered";
  if (!isDelivered && !orders.some(({ stuck }) => stuck)) return answer("answered", text, { state });
  return withPerson(isDelivered ? say.offer_if_not_received() : say.offer_person());
}
