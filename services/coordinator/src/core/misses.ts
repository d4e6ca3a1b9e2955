import { type Answer, ASKED_FOR_PERSON, limits, TRIAGE, UNKNOWN } from "@ops-copilot/schemas";
import type { Decision } from "./decision.ts";
import { endTurn } from "./endings.ts";
import { changeOwner, handToPerson, withPersonEnding } from "./person.ts";
import { offering, withPersonChoice } from "./questions.ts";
import { conclude } from "./recovery.ts";
import { usersPendingIn } from "./state.ts";
import { askInBothLanguages, isLanguageUnknown } from "./unknown-language.ts";

const READINGS_OFFERED = 3;

/** The misses that are borne before a person takes over. One that had something to offer earns another try. */
const PATIENCE = { withLikelyChoices: 2, without: 1 };

/** The intents that this actor can choose from, with room left for a person. */
const intentsOnOffer = (d: Decision) =>
  [...d.rules.catalogue.intents]
    .filter(([, { agent }]) => agent.serves.includes(d.turn.actor.kind) && d.rules.catalogue.agents.has(agent.name))
    .map(([intent]) => intent);

export const everyIntent = (d: Decision) =>
  withPersonChoice(d, offering(d, intentsOnOffer(d).slice(0, limits.choices - 1)));

/** Asking the same thing again shows as little understanding as saying so. So does an open question to one who wrote no word. */
export const isMiss = (d: Decision, { intent, status, text, question }: Answer) =>
  !d.turn.followUp &&
  !d.turn.requests[0]?.command &&
  (intent === UNKNOWN ||
    (status === "needs_input" && (text === d.state.lastAnswer || (!question && isLanguageUnknown(d)))));

/** Whoever missed, the user gets a way on: the likeliest readings, and in the end a person. */
export function onMiss(d: Decision, { text, question, readings = d.turn.readings, results }: Answer) {
  const onOffer = intentsOnOffer(d);
  const likely = readings.filter((intent) => onOffer.includes(intent)).slice(0, READINGS_OFFERED);
  const pending = usersPendingIn(d.state).map(({ action }) => action);
  const hasLikelyChoices = question || likely.length > 0 || pending.length > 0;
  // The message may have been clear enough for the model, so the user is not told that it was unclear.
  const apology = d.turn.usage.model_failure && d.say.phrase("our_fault");
  if (d.state.case || d.state.misunderstandings >= PATIENCE[hasLikelyChoices ? "withLikelyChoices" : "without"]) {
    handToPerson(d, apology ? "failure" : "not_understood");
    return apology ? endTurn(d, withPersonEnding(d, apology)) : undefined;
  }

  const status = "needs_input";
  if (question)
    return conclude(
      d,
      text,
      { status, results, asking: withPersonChoice(d, { ...question, asker: d.speaker }) },
      false,
    );
  if (pending.length > 0) {
    const asking = { ...offering(d, ["yes", "no", ASKED_FOR_PERSON]), keeps: pending.map(({ id }) => id) };
    return conclude(d, d.say.askToKeep(pending, apology), { status, asking }, false);
  }
  // An agent that only had a look at the message does not keep the conversation.
  if (d.turn.firstOwner === TRIAGE && d.state.owner !== TRIAGE) changeOwner(d, TRIAGE, "It was not understood.");
  const inBoth = askInBothLanguages(d, "what_is_it_about");
  if (inBoth) return endTurn(d, inBoth, false);
  const asking = likely.length > 0 ? offering(d, [...likely, "more", ASKED_FOR_PERSON]) : everyIntent(d);
  conclude(d, apology ?? text, { status, results, asking }, false);
}
