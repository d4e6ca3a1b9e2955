import { answer } from "@ops-copilot/agent";
import { type Answer, UNKNOWN } from "@ops-copilot/schemas";
import { personChoice, QUESTION, type SupportTurn, textOf } from "../turn.ts";
import type { WrittenAnswer } from "./file.ts";

/** The score needed to answer a question, to answer what triage did not call one, and to be a choice in each case. */
const SCORE = { asked: 0.6, unasked: 0.7, likely: 0.12, close: 0.5 };
/** How far a sure answer must be ahead of the next, as a share of what it lacks of a perfect score. */
const LEAD = 0.5;
const CHOICES = { shown: 4, inAll: 12 };

export const givenAnswer = ({ language }: SupportTurn, { id, answer: text }: WrittenAnswer): Answer =>
  answer("answered", text[language], { results: [{ capability: "answer", data: { id } }] });

/** The entries that match some words, best first. */
export const matchesFor = (turn: SupportTurn, text = textOf(turn)) => turn.library.search(text, turn.actor.kind);
type Matches = ReturnType<typeof matchesFor>;

export function sureAnswer([best, next]: Matches, needed = SCORE.unasked) {
  if (!best?.isSound || best.score < needed) return undefined;
  return best.score - (next?.score ?? 0) > Math.max(LEAD * (1 - best.score), 0.01) ? best.entry : undefined;
}

export function exactAnswer(turn: SupportTurn) {
  const entry = turn.library.findExact(textOf(turn), turn.actor.kind);
  return entry && givenAnswer(turn, entry);
}

export const likelyAnswers = (matches: Matches) =>
  matches.slice(0, CHOICES.inAll).flatMap(({ entry, score }) => (score >= SCORE.likely ? entry : []));

/** The entries that come close to a text that triage did not call a question. */
export const closeAnswers = (matches: Matches) =>
  matches.slice(0, CHOICES.shown).flatMap(({ entry, score }) => (score >= SCORE.close ? entry : []));

/** The first few entries as choices. With none it is a miss, to which the hub adds other readings and a person. */
export function offer(turn: SupportTurn, entries: WrittenAnswer[]): Answer {
  const { say, language, state } = turn;
  if (entries.length === 0) return answer("needs_input", say.no_answer(), { intent: UNKNOWN });
  const moreAnswers = entries.slice(CHOICES.shown).map(({ id }) => id);
  const choices = [
    ...entries.slice(0, CHOICES.shown).map(({ id, title }) => ({ value: id, label: title[language] })),
    { value: "more", label: say.more() },
    personChoice(turn),
  ];
  const asked = { ...state, job: { intent: QUESTION }, moreAnswers };
  return answer("needs_input", say.which_answer(), { question: { choices, own_values: true }, state: asked });
}

/** The company's own words, or a choice among them. Where it would ask, it abstains if a model can choose. */
export function answerQuestion(turn: SupportTurn) {
  const matches = matchesFor(turn);
  const entry = sureAnswer(matches, SCORE.asked);
  if (entry) return givenAnswer(turn, entry);
  const likely = likelyAnswers(matches);
  // Whoever picked "a general question" may not have asked it yet.
  if (likely.length === 0 && turn.answer) {
    const theirs = turn.library.entries.filter((each) => each.for.includes(turn.actor.kind));
    return offer(turn, theirs.slice(0, CHOICES.inAll));
  }
  return likely.length > 0 && turn.budget.model_calls > 0 ? undefined : offer(turn, likely);
}

export function answerPicked(turn: SupportTurn, [value = ""]: string[]) {
  const { library, state } = turn;
  const entry = library.byId.get(value);
  if (entry) return { ...givenAnswer(turn, entry), state: { ...state, job: undefined, moreAnswers: undefined } };
  return offer(turn, state.moreAnswers?.flatMap((id) => library.byId.get(id) ?? []) ?? []);
}
