import { type Failure, failure, limits, subjectOf } from "@ops-copilot/schemas";
import { answerAside, isWordless } from "./attachments.ts";
import type { Decision, InputOf, Phrase } from "./decision.ts";
import { closeTurn } from "./endings.ts";
import { originOf } from "./evolve-turn.ts";
import { handToPerson, raisesUrgency } from "./person.ts";
import { readPick } from "./picks.ts";
import { REQUEST, respond } from "./respond.ts";
import type { Accepted, Conversation } from "./state.ts";
import { knowsLanguage, languagePicked, showsNoLanguage } from "./unknown-language.ts";

/** After this long, a conversation starts afresh. */
export const IDLE_MS = 6 * 3_600_000;

/** Answers a request without taking it in, so that it changes nothing. */
function turnAway(d: Decision, request: Accepted, phrase: Phrase, why: Failure) {
  // Even a refused request binds its conversation, so that no stranger can come between it and its repeat.
  if (!d.state.actor) {
    d.emit({
      type: "request_accepted",
      request: { ...request, text: undefined, command: undefined, attachments: undefined },
    });
    d.emit({ type: "request_dropped", request_id: request.request_id });
  }
  const text = d.rules.wording[request.language].phrase(phrase);
  respond(d, originOf(request), { status: "refused", text, failures: [why] });
}

export const isStranger = (state: Conversation, { request, caller, isOwnOnly }: InputOf<"request">) =>
  state.actor !== undefined &&
  (subjectOf(state.actor) !== subjectOf(request.actor) ||
    ((isOwnOnly || state.isOwnOnly === true) && state.caller !== caller));

/** The first request settles it, so a conversation that several callers share stays shared. */
export const isOwnOnlyAfter = (state: Conversation, input: InputOf<"request">) =>
  state.actor ? state.isOwnOnly : input.isOwnOnly;

export function accept(d: Decision, input: InputOf<"request">) {
  const { state, rules } = d;
  const { request, traceparent, overLimitSeconds, caller } = input;
  const { id, actor, text, command, context, attachments, reply_to } = request;
  if (isStranger(state, input)) return;

  const alarm = text === undefined ? undefined : rules.screen(text);
  const isIdle = !state.turn && d.now - (state.lastRequestAt ?? d.now) > IDLE_MS;
  const isOverLimit = overLimitSeconds !== undefined || state.waiting.length >= limits.waitingRequests;
  if (isIdle && !state.case && !isOverLimit) d.emit({ type: "started_afresh" });
  const { picked, refusal } = readPick(d, request, isIdle || alarm !== undefined);
  // "OK" and "2" say nothing of the writer's language.
  const language =
    request.language ??
    (picked && languagePicked(state, picked.values)) ??
    rules.languageOf(picked ? "" : (text ?? ""), state.language);
  const accepted: Accepted = {
    request_id: id,
    language,
    traceparent,
    reply_to,
    caller,
    isOwnOnly: isOwnOnlyAfter(state, input),
    actor,
    text,
    command,
    context,
    attachments,
    picked,
    alarm,
    named: text && (alarm || state.case) ? rules.idsIn(text) : undefined,
    at: d.now,
  };
  // `state` is from before any fresh start, which forgets the words.
  if (showsNoLanguage(accepted) && !request.language && !knowsLanguage(state)) accepted.isLanguageUnknown = true;

  // No limit keeps a new emergency from a person.
  if (isOverLimit && !raisesUrgency(state, alarm)) {
    const details = { retry_after: overLimitSeconds ?? 1 };
    const why = failure("rate_limited", REQUEST, "Too many messages. Send it again under a new id.", details);
    return turnAway(d, accepted, "slow_down", why);
  }
  if (refusal) return turnAway(d, accepted, ...refusal);
  if (isWordless(accepted) && answerAside(d, accepted, isIdle)) return;
  d.emit({ type: "request_accepted", request: accepted });
  if (alarm) handToPerson(d, alarm, [accepted]);
}

export function cancel(d: Decision, { request_id }: InputOf<"cancel">) {
  const cancelled = failure("cancelled", REQUEST, "The caller cancelled the request.");
  const content = ({ language }: Accepted) => ({
    status: "failed" as const,
    text: d.rules.wording[language].failed(cancelled),
    failures: [cancelled],
  });
  const isIt = (request: Accepted) => request.request_id === request_id;
  const waiting = d.state.waiting.find(isIt);
  if (waiting) {
    d.emit({ type: "request_dropped", request_id });
    return respond(d, originOf(waiting), content(waiting));
  }
  const running = d.state.turn?.requests.find(isIt);
  // Once a write is on its way, or a part of the message is done, "cancelled" would be untrue.
  if (!running || d.turn.answered.length > 0 || d.turn.actions.some(({ state }) => state === "committing")) return;
  // The fragments that were being read with it are still wanted, so they get a new turn.
  const request_ids = d.turn.requests.flatMap((request) => (isIt(request) ? [] : request.request_id));
  if (request_ids.length > 0) d.emit({ type: "requests_returned", request_ids });
  closeTurn(d, content(running));
}
