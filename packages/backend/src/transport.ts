import { Fault } from "@ops-copilot/schemas";
import { Client, type Dispatcher } from "undici";
import type { Headers } from "./template.ts";

export interface HttpRequest {
  origin: string;
  method: string;
  /** Already encoded, with its query. */
  path: string;
  /** Names are in lower case, here and in the response. */
  headers: Record<string, string>;
  body?: string;
}

export interface HttpResponse {
  status: number;
  headers: Headers;
  body: string;
}

/**
 * Sends one request, once. It needs no timer: `abandoned` resolves if the caller stops waiting.
 * It rejects with an error whose `code` is Node's, such as ECONNREFUSED.
 */
export type Transport = (request: HttpRequest, abandoned: Promise<void>) => Promise<HttpResponse>;

const MAX_BODY_MB = 8;
const utf8 = new TextDecoder();

/** Keeps connections alive, and follows no redirect. undici's own pool searches all its connections for each request. */
export function httpTransport(): Transport {
  const idleByOrigin = new Map<string, Client[]>();
  return ({ origin, method, path, headers, body }, abandoned) =>
    new Promise((resolve, reject) => {
      const idle = idleByOrigin.get(origin) ?? [];
      idleByOrigin.set(origin, idle);
      const client = idle.pop() ?? new Client(origin);
      const response: HttpResponse = { status: 0, headers: {}, body: "" };
      const chunks: Buffer[] = [];
      let bytes = 0;
      let running: Dispatcher.DispatchController | undefined;
      let givenUp: Error | undefined;
      abandoned.then(() => {
        givenUp = new Error("abandoned");
        running?.abort(givenUp);
      });
      client.dispatch(
        { method, path, headers, body, idempotent: false },
        {
          onRequestStart(controller) {
            running = controller;
            if (givenUp) controller.abort(givenUp);
          },
          onResponseStart(_, status, headers) {
            response.status = status;
            response.headers = headers;
          },
          onResponseData(controller, chunk) {
            chunks.push(chunk);
            bytes += chunk.length;
            if (bytes <= MAX_BODY_MB * 2 ** 20) return;
            controller.abort(new Fault("bad_response", `The backend's answer is over ${MAX_BODY_MB} MB.`));
          },
          onResponseEnd() {
            response.body = utf8.decode(Buffer.concat(chunks));
            idle.push(client);
            resolve(response);
          },
          onResponseError(_, error) {
            reject(error);
            client.destroy(() => {});
          },
        },
      );
    });
}
