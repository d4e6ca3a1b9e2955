import { failure, type Request } from "@ops-copilot/schemas";
import { isOwnOnlyAfter, isStranger } from "../core/arrivals.ts";
import { Decision, type Input, type InputOf, type Rules } from "../core/decision.ts";
import { closeWouldBeCase } from "../core/dry-run.ts";
import { closeTurn } from "../core/endings.ts";
import { originOf } from "../core/evolve-turn.ts";
import { handToPerson } from "../core/person.ts";
import { REQUEST } from "../core/respond.ts";
import { type Accepted, type Conversation, nextWake } from "../core/state.ts";
import { bytesOf } from "../core/trim.ts";
import type { Known } from "./cache.ts";
import { planOf } from "./plan.ts";
import { type Remains, STORED_STEPS } from "./rebuild.ts";

export const requestKey = ({ conversation_id, id }: Request) => `${conversation_id} request ${id}`;

/** What an input is blamed under if it ends the process: the same whenever it comes again. */
export function keyOf(state: Conversation, input: Input) {
  if (input.type === "request") return requestKey(input.request);
  if (input.type === "reply") return `${state.id} reply ${JSON.stringify(input.reply.task_id)}`;
  return `${state.id} ${input.type} ${input.type === "wake" ? nextWake(state) : state.version}`;
}

/** Not `rules.languageOf`: that may be the reader at fault. */
export const plainLanguageOf = ({ language, text = "" }: Pick<Request, "language" | "text">) =>
  language ?? (/\p{Script=Thai}/u.test(text) ? "th" : "en");

function acceptedOf({ state }: Known, input: InputOf<"request">, at: number): Accepted {
  const { request, traceparent, caller } = input;
  const { id, actor, text, command, attachments, reply_to } = request;
  const language = plainLanguageOf(request);
  const origin = { request_id: id, language, traceparent, reply_to, caller };
  return { ...origin, isOwnOnly: isOwnOnlyAfter(state, input), actor, text, command, attachments, at };
}

/** Fails every request under way, and queues a person. It reads nobody's words. */
function failRequests(d: Decision, task: string, message: string, arriving: Accepted[], latest?: Accepted) {
  const why = failure("internal", REQUEST, message);
  const recovery = "hand_to_person";
  d.emit({ type: "recovery_chosen", task, agent: "coordinator", failure: why, recovery, reason: message });
  if (latest) {
    // Binds the conversation to its actor again.
    d.emit({
      type: "request_accepted",
      request: { ...latest, text: undefined, command: undefined, attachments: undefined },
    });
    d.emit({ type: "request_dropped", request_id: latest.request_id });
  }
  for (const request of arriving) d.emit({ type: "request_accepted", request });
  const about = d.state.waiting.at(-1) ?? d.state.turn?.requests.at(-1) ?? latest;
  if (about) handToPerson(d, "failure", [about]);

  while (d.state.turn || d.state.waiting.length > 0) {
    if (!d.state.turn) d.emit({ type: "turn_started", requests: d.state.waiting.length, deadline: d.now });
    const said = [d.say.failed(why), ...(about ? [d.say.withPerson("failure")] : [])];
    closeTurn(d, { status: about ? "with_person" : "failed", text: said.join("\n"), failures: [why] });
  }
  closeWouldBeCase(d);
}

/** Approvals go on waiting. Without its task, nobody can tell what became of a write. */
function adoptActions(d: Decision, { actions, latest }: Remains) {
  const origin = latest ? originOf(latest) : { request_id: "unknown", language: "en" as const, traceparent: "" };
  for (const action of actions) {
    const { id, state } = action;
    d.emit({ type: "action_proposed", action, origin, bytes: bytesOf(action) });
    if (state === "verifying") d.emit({ type: "action_changed", id, change: { state: "withdrawn" } });
    if (state === "committing") d.emit({ type: "action_changed", id, change: { state: "unknown" } });
  }
}

const isNewRequest = ({ state, requestIds }: Known, input: Input): input is InputOf<"request"> =>
  input.type === "request" && !requestIds.has(input.request.id) && !isStranger(state, input);

const withoutReading = ({ state }: Known, now: number, rules: Rules) =>
  new Decision(state, now, { ...rules, caseFacts: () => [] });

/** The step for an input that cannot be decided. Undefined if no request waits on it. */
export function giveUp(known: Known, input: Input, now: number, rules: Rules) {
  const { turn, tasks } = known.state;
  const taken = isNewRequest(known, input) ? input : undefined;
  const isOfTask =
    input.type === "wake" || (input.type === "reply" && tasks.some(({ id }) => id === input.reply.task_id));
  if (!taken && !(turn && isOfTask)) return;
  const d = withoutReading(known, now, rules);
  const message = "The hub hit a fault of its own; its log has the details.";
  failRequests(d, input.type, message, taken ? [acceptedOf(known, taken, now)] : []);
  return planOf(known, d, input.type, taken);
}

/** The step that starts an unreadable conversation again, with a person. It takes the input only if that is a request. */
export function startAgain(known: Known, remains: Remains, input: Input, now: number, rules: Rules) {
  const taken = isNewRequest(known, input) ? input : undefined;
  const { unanswered, latest } = remains;
  const arriving = taken ? [...unanswered, acceptedOf(known, taken, now)] : unanswered;
  const d = withoutReading(known, now, rules);
  const message = "The conversation's stored steps cannot be read.";
  failRequests(d, STORED_STEPS, message, arriving, latest);
  adoptActions(d, remains);
  return planOf(known, d, taken ? "request" : "wake", taken);
}
