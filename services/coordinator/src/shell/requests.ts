import {
  type Catalogue,
  failure,
  firstProblem,
  type Language,
  limits,
  Request,
  type Response,
  subjectOf,
  TRIAGE,
} from "@ops-copilot/schemas";
import { type Span, traceIdOf } from "@ops-copilot/telemetry";
import { digest, idFrom, type Rules } from "../core/decision.ts";
import { REQUEST, responseTo } from "../core/respond.ts";
import type { Step } from "../store/step.ts";
import type { Store } from "../store/store.ts";
import { refusals } from "../wording.ts";
import type { Admission } from "./admission.ts";
import type { Feed } from "./feed.ts";
import { fingerprintOf } from "./plan.ts";
import type { StepLoop } from "./step-loop.ts";

export interface Problem {
  field: string;
  message: string;
  isTooLarge?: boolean;
}

const withoutNulls = (value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).filter(([, held]) => held !== null)) : value;

/** Go, Java and Python write a field that is not set as null. */
function parseRequest(data: unknown) {
  const parsed = Request.safeParse(data);
  if (parsed.success || data?.constructor !== Object) return parsed;
  return Request.safeParse(withoutNulls({ ...data, actor: withoutNulls((data as Partial<Request>).actor) }));
}

/** The one check of a request, whether it came by HTTP or by Kafka. */
export function checkRequest(data: unknown, bytes: number, catalogue: Catalogue, callers: string[]): Request | Problem {
  const isCommand = Boolean((data as Partial<Request> | null)?.command);
  const most = isCommand ? limits.commandBytes : limits.requestBytes;
  if (bytes > most) {
    const field = isCommand ? "command" : "text";
    return { field, message: `${field}: the request is over ${most} bytes`, isTooLarge: true };
  }
  const parsed = parseRequest(data);
  if (!parsed.success) return firstProblem(parsed.error);
  const { command, reply_to } = parsed.data;
  if (reply_to && !callers.includes(reply_to)) return { field: "reply_to", message: "reply_to: is not in OPS_CALLERS" };
  if (!command) return parsed.data;
  const schema = catalogue.commands.get(command.name)?.spec;
  if (!schema) {
    return {
      field: "command.name",
      message: `command.name: must be one of ${[...catalogue.commands.keys()].join(", ")}`,
    };
  }
  const input = schema.safeParse(command.input);
  if (!input.success) return firstProblem(input.error, ["command", "input"]);
  return { ...parsed.data, command: { name: command.name, input: input.data } };
}

/**
 * The answer to a request that is not taken into its conversation. Nothing is stored, so it follows from the
 * request alone, and a redelivery gets the same one.
 */
export function refusal(
  request: Pick<Request, "id" | "conversation_id">,
  why: keyof typeof refusals,
  message: string,
  language: Language,
  traceparent: string | undefined,
): Response {
  const traceId = traceIdOf(traceparent);
  // All that the content depends on, because receivers drop a second message with the same id.
  const id = idFrom("ref", request.conversation_id, request.id, message, language, traceId);
  const origin = { request_id: request.id, language, traceparent: "" };
  return responseTo(request.conversation_id, TRIAGE, origin, {
    id,
    status: "refused",
    text: why === "invalid_input" ? `${refusals[why][language]} (${message})` : refusals[why][language],
    failures: [failure(why, REQUEST, message)],
    trace_id: traceId ?? digest(id).slice(0, 32),
  });
}

export const responseIn = (step: Step, requestId: string) => {
  for (const event of step.events) {
    if (event.type === "responded" && event.response.type === "response" && event.response.in_reply_to === requestId) {
      return event.response;
    }
  }
};

/** A request is durable, or refused, by the time that it has a receipt. */
export interface Receipt {
  /** Undefined if the conversation was erased. */
  response: Promise<Response | undefined>;
  /** Set when no step will send the response: a refusal, or the first response to a repeated id. */
  unsent?: Response;
}

interface Parts {
  loop: StepLoop;
  store: Store;
  feed: Feed;
  admission: Admission;
  rules: Rules;
}

interface Arrival {
  span: Span;
  callerTraceparent?: string;
  overLimitSeconds?: number;
}

export function createIntake({ loop, store, feed, admission, rules }: Parts) {
  const awaitResponse = ({ conversation_id, id }: Request, afterSeq: number) =>
    new Promise<Response | undefined>((resolve) => {
      const unwatch = feed.watch(conversation_id, afterSeq, (step) => {
        const response = responseIn(step, id);
        if (!response && step.input !== "erase") return;
        unwatch();
        resolve(response);
      });
    });

  async function receive(request: Request, { span, callerTraceparent, overLimitSeconds }: Arrival): Promise<Receipt> {
    const input = { type: "request" as const, request, traceparent: span.traceparent, overLimitSeconds };
    const { step, state, firstSeq = 1 } = await loop.submit(request.conversation_id, input, span);
    if (step) {
      const response = responseIn(step, request.id);
      return { response: response ? Promise.resolve(response) : awaitResponse(request, step.seq) };
    }

    const ready = (unsent: Response | undefined) => ({ unsent, response: Promise.resolve(unsent) });
    const language = request.language ?? rules.languageOf(request.text ?? "");
    const refuse = (why: "forbidden" | "conflict", message: string) =>
      ready(refusal(request, why, message, language, callerTraceparent));
    if (state.actor && subjectOf(state.actor) !== subjectOf(request.actor)) {
      return refuse("forbidden", "actor: the conversation belongs to someone else");
    }
    const steps = await store.read([[request.conversation_id, firstSeq - 1]]);
    const fingerprint = steps.find(({ requestId }) => requestId === request.id)?.fingerprint;
    if (!fingerprint) return ready(undefined);
    if (fingerprint !== fingerprintOf(input)) return refuse("conflict", "id: was already used for another request");
    const [first] = steps.flatMap((stored) => responseIn(stored, request.id) ?? []);
    return first ? ready(first) : { response: awaitResponse(request, firstSeq - 1 + steps.length) };
  }

  return async (request: Request, arrival: Arrival) => {
    const leave = admission.enter();
    try {
      const receipt = await receive(request, arrival);
      receipt.response.then(leave);
      return receipt;
    } catch (error) {
      leave();
      throw error;
    } finally {
      arrival.span.end();
    }
  };
}
export type Intake = ReturnType<typeof createIntake>;
