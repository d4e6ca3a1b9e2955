import { type Bus, type Incoming, messagingAttributes } from "@ops-copilot/bus";
import {
  Cancel,
  compiled,
  type DeadLetter,
  decodeEvent,
  eventTypes,
  failure,
  firstProblem,
  noUsage,
  Reply,
  Request,
  type Topics,
  Unreadable,
  Wake,
} from "@ops-copilot/schemas";
import type { Telemetry } from "@ops-copilot/telemetry";
import { z } from "zod";
import type { Rules } from "../core/decision.ts";
import type { Store } from "../store/store.ts";
import type { Admission } from "./admission.ts";
import { buryAll, deadLetter } from "./dead-letters.ts";
import type { Intake } from "./intake.ts";
import { responseEvent } from "./outbox.ts";
import type { ReplyTokens } from "./reply-tokens.ts";
import { checkRequest, refusal } from "./requests.ts";
import { NotTaken, type StepLoop } from "./step-loop.ts";

interface Parts {
  bus: Bus;
  topics: Topics;
  callers: string[];
  store: Store;
  loop: StepLoop;
  intake: Intake;
  admission: Admission;
  tokens: ReplyTokens;
  rules: Rules;
  telemetry: Telemetry;
}

const Addressed = z.object({
  id: Request.shape.id,
  conversation_id: Request.shape.conversation_id,
  text: z.string().catch(""),
  reply_to: z.string().catch(""),
});
const ReplyAddress = Reply.pick({ conversation_id: true, task_id: true, attempt: true, reply_token: true });

function read<T>(schema: z.ZodType<T>, data: unknown, what: string) {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new Unreadable(`${what} (${firstProblem(parsed.error).message})`);
}

/** A reply that is addressed well but says nonsense fails its task at once, in place of leaving it to time out. */
function readReply(data: unknown): Reply {
  const reply = compiled(Reply).safeParse(data);
  if (reply.success) return reply.data;
  const message = `The agent's reply is invalid (${firstProblem(reply.error).message}).`;
  const outcome = {
    type: "failure" as const,
    failure: failure("bad_response", { capability: "reply", input: {} }, message),
  };
  return { ...read(ReplyAddress, data, "not a reply"), outcome, notes: [], usage: noUsage };
}

/** Reads `requests` and `replies`. Offsets advance only when every message of a batch is stored, refused or dead. */
export function consume({ bus, topics, callers, store, loop, intake, admission, tokens, rules, telemetry }: Parts) {
  const { tracer, log } = telemetry;

  const spanFor = (message: Incoming, id: string, conversation: string) =>
    tracer.span(
      `process ${message.topic}`,
      "CONSUMER",
      message.headers.traceparent,
      messagingAttributes(message, topics.group(message.topic), id, conversation),
    );

  async function onRequest(message: Incoming) {
    const { id, type, data } = decodeEvent(message);
    if (type === eventTypes.cancel) {
      const { conversation_id, request_id } = read(Cancel, data, "not a cancellation");
      return void (await loop.submit(conversation_id, { type: "cancel", request_id }));
    }
    if (type !== eventTypes.request) throw new Unreadable(`the event's type is not ${eventTypes.request}`);

    const { traceparent } = message.headers;
    const request = checkRequest(data, message.value?.length ?? 0, rules.catalogue, callers);
    if ("field" in request) {
      const addressed = read(Addressed, data, "a request without readable ids");
      const language = rules.languageOf(addressed.text.slice(0, 200));
      const refused = refusal(addressed, "invalid_input", request.message, language, traceparent);
      const replyTo = callers.find((caller) => caller === addressed.reply_to);
      return bus.send([responseEvent(topics, refused, replyTo, traceparent)]);
    }
    const { unsent } = await intake(request, {
      span: spanFor(message, id, request.conversation_id),
      callerTraceparent: traceparent,
      overLimitSeconds: admission.overLimitSeconds(request.actor),
    });
    if (unsent) await bus.send([responseEvent(topics, unsent, request.reply_to, traceparent)]);
  }

  async function onReply(message: Incoming) {
    const { id, type, data } = decodeEvent(message);
    if (type === eventTypes.wake) {
      const { conversation_id, at } = read(Wake, data, "not a wake");
      return void (await loop.submit(conversation_id, { type: "wake", at }));
    }
    const { reply_token, ...reply } = readReply(data);
    if (!tokens.isValid(reply.conversation_id, reply.task_id, reply_token))
      throw new Unreadable("the reply token is wrong");
    const span = spanFor(message, id, reply.conversation_id);
    await loop.submit(reply.conversation_id, { type: "reply", reply }, span).finally(() => span.end());
  }

  const inBatches =
    (handle: (message: Incoming) => Promise<void>, room?: Admission["roomForKafka"]) => async (batch: Incoming[]) => {
      const letters: DeadLetter[] = [];
      const outages: unknown[] = [];
      const handling: Promise<void>[] = [];
      for (const message of batch) {
        for (let full = room?.(); full; full = room?.()) await full;
        const handled = handle(message).catch((error) => {
          if (error instanceof Unreadable || error instanceof NotTaken)
            letters.push(deadLetter(message, error.message, topics));
          else outages.push(error);
        });
        handling.push(handled);
      }
      await Promise.all(handling);
      if (outages.length > 0) throw outages[0];
      if (letters.length > 0) await buryAll(letters, { bus, topics, store, log });
    };

  return {
    // Only requests ever wait for room: replies are what makes it.
    requests: bus.consume(topics.group(topics.requests), topics.requests, inBatches(onRequest, admission.roomForKafka)),
    replies: bus.consume(topics.group(topics.replies), topics.replies, inBatches(onReply)),
  };
}
