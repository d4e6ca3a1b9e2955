import { STATUS_CODES } from "node:http";

/** Thrown by a route, and answered as an RFC 9457 problem document. */
export class HttpProblem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly fields: object = {},
    readonly headers: Record<string, string> = {},
  ) {
    // Refusing must stay cheap under overload, and nobody reads this stack.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(detail);
    Error.stackTraceLimit = stackTraceLimit;
  }

  toResponse() {
    const { status, message: detail, fields, headers } = this;
    return new Response(
      JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, ...fields }),
      {
        status,
        headers: { "content-type": "application/problem+json", ...headers },
      },
    );
  }
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new HttpProblem(404, `There is no such ${what}.`);
  return value;
}

export const tryLater = (status: 429 | 503, detail: string, seconds = 1) =>
  new HttpProblem(status, detail, {}, { "retry-after": String(seconds) });
