import { randomUUID } from "node:crypto";
import { type Attributes, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";

export interface Span {
  /** What to send on, so that later work becomes this span's child. */
  traceparent: string;
  event(name: string, attributes: Attributes): void;
  end(attributes?: Attributes, errorType?: string): void;
}

export interface Tracer {
  /** Context is passed by hand, because one batch holds the messages of many traces. */
  span(
    name: string,
    kind: keyof typeof SpanKind,
    parent: string | undefined,
    attributes: Attributes,
    startedAt?: number,
  ): Span;
}

const TRACEPARENT = /^00-(?!0{32})([0-9a-f]{32})-(?!0{16})([0-9a-f]{16})-([0-9a-f]{2})$/;

export const traceIdOf = (traceparent: string | undefined) => TRACEPARENT.exec(traceparent ?? "")?.[1];

function newTraceparent() {
  const id = randomUUID().replaceAll("-", "");
  return `00-${id}-${id.slice(16)}-01`;
}

const passThrough: Tracer = {
  span: (_name, _kind, parent) => ({
    traceparent: parent && TRACEPARENT.test(parent) ? parent : newTraceparent(),
    event() {},
    end() {},
  }),
};

function contextOf(traceparent: string | undefined) {
  const [, traceId, spanId, flags] = TRACEPARENT.exec(traceparent ?? "") ?? [];
  if (!traceId || !spanId) return ROOT_CONTEXT;
  return trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags: Number(`0x${flags}`), isRemote: true });
}

export async function startTracing(service: string, exporting: boolean) {
  if (!exporting) return { tracer: passThrough, shutdown: async () => {} };

  const { otel, shutdown } = (await import("./sdk.ts")).startSdk(service);
  const tracer: Tracer = {
    span(name, kind, parent, attributes, startTime) {
      const span = otel.startSpan(name, { kind: SpanKind[kind], attributes, startTime }, contextOf(parent));
      const { traceId, spanId, traceFlags } = span.spanContext();
      if (!span.isRecording() && !trace.isSpanContextValid(span.spanContext())) {
        return passThrough.span(name, kind, parent, attributes);
      }
      return {
        traceparent: `00-${traceId}-${spanId}-0${traceFlags & 1}`,
        event: (event, details) => void span.addEvent(event, details),
        end(more, errorType) {
          if (more) span.setAttributes(more);
          if (errorType) span.setAttribute("error.type", errorType).setStatus({ code: SpanStatusCode.ERROR });
          span.end();
        },
      };
    },
  };
  return { tracer, shutdown };
}
