import { STATUS_CODES } from "node:http";
import type { Log } from "@ops-copilot/telemetry";

/** Thrown by a route, and answered as an RFC 9457 problem document. */
export class HttpProblem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly fields: object = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }

  encode() {
    const { status, message: detail, fields, headers } = this;
    const body = JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, ...fields });
    return { status, body, headers: { "content-type": "application/problem+json", ...headers } };
  }

  toResponse() {
    const { body, ...init } = this.encode();
    return new Response(body, init);
  }
}

export function asProblem(err: unknown, log: Log) {
  if (err instanceof HttpProblem) return err;
  log.error({ err }, "a route failed");
  return new HttpProblem(500, "The coordinator's log has the cause. It is safe to send the same call again.");
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new HttpProblem(404, `There is no such ${what}.`);
  return value;
}

export const tryLater = (status: 429 | 503, detail: string, seconds = 1) =>
  new HttpProblem(status, detail, {}, { "retry-after": String(seconds) });
