import { randomUUID } from "node:crypto";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { activeTraceparent, createCalls, isPassing, pause, pauseBefore } from "./calls.ts";
import { openConnection } from "./connection.ts";
import { ClientError } from "./error.ts";
import type { Client, HttpOptions, Response } from "./types.ts";

const conversationPath = (id: string) => `/v1/conversations/${encodeURIComponent(id)}`;

/** A client over the HTTP API. It connects when first used. */
export function httpClient(options: HttpOptions): Client {
  const { send, unreachable, close } = openConnection(options);
  const calls = createCalls();

  /** One connection's worth of an event stream. */
  async function* eventsAt(path: string, signal: AbortSignal, after?: string) {
    const headers = { accept: "text/event-stream", "last-event-id": after };
    const { body } = await send({ method: "GET", path, headers, signal });
    const events: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => events.push(event) });
    const utf8 = new TextDecoder();
    try {
      for await (const chunk of body) {
        parser.feed(utf8.decode(chunk, { stream: true }));
        yield* events.splice(0);
      }
    } catch (error) {
      unreachable(error as Error);
    }
  }

  return {
    async ask(request, options = {}) {
      const id = request.id ?? randomUUID();
      const body = JSON.stringify({ ...request, id });
      const headers = { traceparent: options.traceparent ?? activeTraceparent() };
      let location: string | undefined;
      return calls.persist(id, options, async (call) => {
        if (!location) {
          const answer = await send({ method: "POST", path: "/v1/requests", body, headers });
          const response = await answer.body.json().catch(unreachable);
          if (answer.statusCode !== 202) return response as Response;
          location = String(answer.headers.location);
        }
        for await (const { event, data } of eventsAt(location, call.signal)) {
          if (event === "response") return JSON.parse(data) as Response;
        }
        throw new ClientError("The event stream ended before the response.");
      });
    },

    async *follow(conversationId, options = {}) {
      const { call, end } = calls.begin(options.signal);
      const { signal } = call;
      let after: string | undefined;
      try {
        for (let tries = 0; !signal.aborted; tries++) {
          let fault: ClientError | undefined;
          try {
            for await (const event of eventsAt(`${conversationPath(conversationId)}/responses`, signal, after)) {
              [after, tries] = [event.id, 0];
              if (event.event === "response" || event.event === "update") yield JSON.parse(event.data) as Response;
            }
          } catch (error) {
            if (!(error instanceof ClientError && isPassing(error))) throw error;
            fault = error;
          }
          await pause(pauseBefore(tries, fault), signal);
        }
      } finally {
        end();
      }
    },

    cancel: (conversationId, requestId) =>
      calls.persist(requestId, {}, async () => {
        const path = `${conversationPath(conversationId)}/requests/${encodeURIComponent(requestId)}/cancel`;
        try {
          await (await send({ method: "POST", path })).body.dump();
        } catch (error) {
          const isTooLate = error instanceof ClientError && error.status === 409;
          if (!isTooLate) throw error;
        }
      }),

    close() {
      calls.close();
      return close();
    },
  };
}
