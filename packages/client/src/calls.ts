import { context, isSpanContextValid, trace } from "@opentelemetry/api";
import { ClientError } from "./error.ts";
import type { AskOptions } from "./types.ts";

const TIMEOUT_MS = 200_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5_000;

export function activeTraceparent() {
  const span = trace.getSpanContext(context.active());
  return span && isSpanContextValid(span) ? `00-${span.traceId}-${span.spanId}-0${span.traceFlags & 1}` : undefined;
}

/** An invalid request, a wrong token or a wrong address stays wrong. */
export const isPassing = ({ status, field }: ClientError) =>
  field === undefined && (status === undefined || status === 408 || status === 429 || status >= 500);

export const pauseBefore = (attempt: number, { retryAfterMs = 0 }: Pick<ClientError, "retryAfterMs"> = {}) =>
  retryAfterMs + Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);

/** Ends early if the signal aborts. */
export const pause = (ms: number, signal: AbortSignal) =>
  new Promise<void>((resolve) => {
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
  });

/** The calls of one client that are under way, so that closing it ends them. */
export function createCalls() {
  const open = new Set<AbortController>();
  let isClosed = false;
  const closed = () => new ClientError("The client is closed.");

  function begin(outer?: AbortSignal) {
    if (isClosed) throw closed();
    const controller = new AbortController();
    const abort = () => controller.abort(outer?.reason);
    if (outer?.aborted) abort();
    outer?.addEventListener("abort", abort);
    open.add(controller);
    function end() {
      open.delete(controller);
      outer?.removeEventListener("abort", abort);
    }
    return { controller, signal: controller.signal, end };
  }

  /** Repeats `attempt` through passing faults, until it succeeds or the time is up. */
  async function persist<T>(requestId: string, options: AskOptions, attempt: (signal: AbortSignal) => Promise<T>) {
    const { timeoutMs = TIMEOUT_MS } = options;
    const { controller, signal, end } = begin(options.signal);
    const giveUpAt = Date.now() + timeoutMs;
    const timer = setTimeout(() => controller.abort(new ClientError(`No answer in ${timeoutMs} ms.`)), timeoutMs);
    try {
      for (let tries = 0; ; tries++) {
        try {
          signal.throwIfAborted();
          return await attempt(signal);
        } catch (error) {
          signal.throwIfAborted();
          if (!(error instanceof ClientError && isPassing(error))) throw error;
          const ms = pauseBefore(tries, error);
          if (Date.now() + ms >= giveUpAt) throw error;
          await pause(ms, signal);
        }
      }
    } catch (error) {
      if (error instanceof ClientError) error.requestId = requestId;
      throw error;
    } finally {
      clearTimeout(timer);
      end();
    }
  }

  function close() {
    isClosed = true;
    for (const controller of open) controller.abort(closed());
  }
  return { begin, persist, close };
}
