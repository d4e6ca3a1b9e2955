import { type Outcome, UNKNOWN } from "@ops-copilot/schemas";
import { answerPicked, answerQuestion, exactAnswer, givenAnswer, matchesFor, sureAnswer } from "./answers/give.ts";
import { answerFromDelegate, askDelegate, callForOrder, capabilityFor } from "./delegates.ts";
import { foundIn, lookUp } from "./orders/look-ups.ts";
import { answerStatus, lookUpStatus, offerOrders } from "./orders/status.ts";
import { asksToBeTold, continueWatch, requestWatch, startWatch, stopsWatch, stopWatch } from "./orders/watch.ts";
import { type Delegated, ORDER_STATUS, QUESTION, type SupportTurn, WATCH_ORDER } from "./turn.ts";

/** What follows from the results of the lead's contracts. */
function afterLookUps(turn: SupportTurn, delegated: Delegated): Outcome | undefined {
  if (turn.checking) return continueWatch(turn, delegated);
  const { job } = turn.state;
  if (!job) return answerStatus(turn, delegated);
  if (job.choosing) return offerOrders(turn, delegated);
  const isComplete = delegated.failures.length === 0;
  if (job.hinted && isComplete && foundIn(delegated).length === 0) return lookUp(turn, [], { intent: job.intent });
  const capability = capabilityFor(turn.catalogue, job.intent);
  if (capability) return (job.called ? answerFromDelegate : callForOrder)(turn, capability, delegated);
  if (job.intent === WATCH_ORDER) return startWatch(turn, delegated);
  // With anything missing, "first" or "the one with" might be untrue.
  return job.explain && isComplete && turn.budget.model_calls > 0 ? undefined : answerStatus(turn, delegated);
}

/** What follows from a choice among the lead's own. */
function afterChoice(turn: SupportTurn, values: string[]) {
  const intent = turn.state.job?.intent;
  if (intent === QUESTION) return answerPicked(turn, values);
  return intent === undefined ? undefined : lookUp(turn, values, { intent });
}

/** The lead's plain code, pure so that the hub can run it inside a step. Undefined leaves the turn to a model. */
export function takeTurn(turn: SupportTurn): Outcome | undefined {
  const { delegated, command, answer, intent, language, actor } = turn;
  if (delegated) return afterLookUps(turn, delegated);
  if (command) {
    const job = command.name === "order.watch" ? { intent: WATCH_ORDER } : undefined;
    return lookUp(turn, [String(command.input.order_id)], job);
  }
  // A chosen intent comes with the messages that led to it, and is read as they are.
  const chosen = answer && !answer.values.includes(intent ?? "") && afterChoice(turn, answer.values);
  if (chosen) return chosen;

  if (!answer && stopsWatch(turn)) return stopWatch(turn);
  const capability = capabilityFor(turn.catalogue, intent);
  if (capability) return askDelegate(turn, capability);
  const written = exactAnswer(turn);
  if (written) return written;
  if (intent === WATCH_ORDER || (intent === ORDER_STATUS && !answer && asksToBeTold(turn))) return requestWatch(turn);
  if (intent === undefined || intent === ORDER_STATUS) return lookUpStatus(turn);
  const isRewording = intent === UNKNOWN && turn.question && turn.state.job?.intent === QUESTION;
  if (intent === QUESTION || isRewording) return answerQuestion(turn);
  // Triage has already shown such a message to the model, if there is one.
  const entry = intent === UNKNOWN && sureAnswer(matchesFor(turn));
  return entry ? givenAnswer(turn, entry) : turn.fallback(intent, language, actor.kind);
}
