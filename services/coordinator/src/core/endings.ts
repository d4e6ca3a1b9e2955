import { type Failure, failure, noUsage, type Result, type Status } from "@ops-copilot/schemas";
import type { Decision } from "./decision.ts";
import { originOf } from "./evolve-turn.ts";
import { changeAction } from "./open-actions.ts";
import { cut, openQuestion, withPersonChoice } from "./questions.ts";
import { type Content, REQUEST, respond, summaryOf, update } from "./respond.ts";
import { type Asking, isOfTurn, type PartAnswer, pendingIn } from "./state.ts";
import { abandonTurnTasks } from "./tasks.ts";

export type Ending = Content & { asking?: Asking };

const REMARK_GRAPHEMES = 500;
const QUOTED_GRAPHEMES = 80;
/** A person stops by then. Whatever goes on is a machine that answers every message. */
const REPEATS_BEFORE_QUIET = 2;

function distinct(results: Result[]) {
  return results.length < 2 ? results : [...new Map(results.map((one) => [JSON.stringify(one), one])).values()];
}

function answerOf(d: Decision, content: Content): PartAnswer {
  const { results, gaps, actions } = d.turn;
  const failures = [...gaps.map((gap) => gap.failure), ...(content.failures ?? [])];
  return {
    text: content.text,
    status: content.status === "answered" && failures.length > 0 ? "partial" : content.status,
    results: distinct([...results, ...(content.results ?? [])]),
    failures,
    actions: actions.map(summaryOf),
  };
}

const waitsForSomeone = (status: Status) => status === "needs_input" || status === "with_person";

/** One answer for the whole message. It is `answered` only if every part was. */
function joined(d: Decision, last: PartAnswer): PartAnswer {
  const { answered } = d.turn;
  // A person who takes over reads the whole message.
  const unhandled = last.status === "with_person" ? [] : d.turn.unhandled;
  if (answered.length === 0 && unhandled.length === 0) return last;
  const all = [...answered, last];
  const named = unhandled.map((words) => d.say.unhandled(cut(words, QUOTED_GRAPHEMES)));
  const texts = all.map(({ text }) => text);
  texts.splice(last.status === "needs_input" ? -1 : texts.length, 0, ...named);

  const statuses = new Set<Status>([...all.map(({ status }) => status), ...named.map(() => "refused" as const)]);
  let status: Status = statuses.size > 1 ? "partial" : last.status;
  if (statuses.has("awaiting_approval")) status = "awaiting_approval";
  if (waitsForSomeone(last.status)) status = last.status;
  const failures = all.flatMap((part) => part.failures);
  if (named.length > 0 || (status === "partial" && failures.length === 0))
    failures.push(failure("invalid_input", REQUEST, "Part of the message was not dealt with."));
  const actions = all.toReversed().flatMap((part) => part.actions);
  return {
    status,
    text: texts.join("\n\n"),
    results: distinct(all.flatMap((part) => part.results)),
    failures,
    actions,
  };
}

/** Whatever an author writes while a change of theirs awaits approval goes on its card. */
function noteRemarks(d: Decision, understood: boolean) {
  const { requests, origin } = d.turn;
  if (!pendingIn(d.state).some(({ action }) => action.request_id !== origin.request_id)) return;
  const remarks = requests.flatMap(({ request_id, at, text }) =>
    text ? { request_id, at: new Date(at).toISOString(), text: cut(text, REMARK_GRAPHEMES), understood } : [],
  );
  if (remarks.length > 0) d.emit({ type: "remarked", remarks });
}

function dropUnfinishedWork(d: Decision) {
  abandonTurnTasks(d);
  for (const open of d.state.actions) {
    if (open.action.state === "verifying" && isOfTurn(d.state, open.action.id))
      changeAction(d, open, { state: "withdrawn", cause: { code: "not_submitted" } });
  }
}

/** Answers the turn's requests, or its operator, or sends a follow-up's update, whatever parts are left. */
export function closeTurn(d: Decision, ending: Ending, understood?: boolean) {
  dropUnfinishedWork(d);
  if (d.instruction) {
    const { id, operator } = d.instruction;
    d.emit({ type: "operator_answered", by: operator.name, id, answer: answerOf(d, ending) });
    return d.emit({ type: "turn_ended" });
  }
  const { requests, followUp, usage, unhandled, preface } = d.turn;
  const whole: Content = joined(d, answerOf(d, ending));
  const { status, text: gist, results = [], actions = [] } = whole;
  const isChat = !followUp && !requests[0]?.command;
  const repeats = isChat && gist === d.state.lastAnswer ? d.state.repeats + 1 : 0;
  const didNothing = results.length + actions.length === 0 && (status === "answered" || status === "with_person");
  if (ending.quiet ?? (didNothing && repeats >= REPEATS_BEFORE_QUIET)) whole.quiet = true;

  const isStuck = unhandled.length > 0 || (repeats > 0 && !didNothing && actions.length === 0);
  const asking = isStuck && !d.state.case ? withPersonChoice(d, ending.asking) : ending.asking;
  // An update must not take the place of a question that the user is about to answer.
  if (asking && !d.state.question) {
    const { question, list } = openQuestion(d, asking, status === "needs_input");
    Object.assign(whole, { question, text: `${gist}\n${list}` });
  }
  if (preface) whole.text = `${preface}\n\n${whole.text}`;

  if (followUp) update(d, followUp.origin, { ...whole, usage });
  for (const request of requests) {
    // Fragments share an answer, and its cost is counted once.
    const share = request === requests.at(-1) ? usage : noUsage;
    const origin = { ...originOf(request), language: d.turn.origin.language };
    respond(d, origin, { ...whole, usage: share }, d.now - request.at);
  }
  noteRemarks(d, understood !== false && unhandled.length === 0 && status !== "with_person" && status !== "failed");
  const said = {
    type: "message" as const,
    by: d.speaker,
    text: whole.text,
    data: understood === false ? { understood } : undefined,
  };
  d.emit({ type: "turn_ended", said, gist: whole.question && gist, understood });
}

/** Ends the turn, or this part of it if more are to come. With no ending, which only a follow-up may have, nothing is said. */
export function endTurn(d: Decision, ending?: Ending, understood?: boolean) {
  if (ending && (d.turn.parts.length === 0 || waitsForSomeone(ending.status))) return closeTurn(d, ending, understood);
  dropUnfinishedWork(d);
  d.emit(ending ? { type: "part_answered", answer: answerOf(d, ending) } : { type: "turn_ended" });
}

export const refuseTurn = (d: Decision, reason: Failure, text: string) =>
  endTurn(d, { status: "refused", text, failures: [reason] });
