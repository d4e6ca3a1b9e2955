import { randomBytes } from "node:crypto";
import { eventually } from "./http.ts";

interface JaegerTrace {
  spans: {
    spanID: string;
    operationName: string;
    processID: string;
    references: { spanID: string }[];
    tags: { key: string; value: unknown }[];
    logs: { fields: { key: string; value: unknown }[] }[];
  }[];
  processes: Record<string, { serviceName: string }>;
}

export function newTrace() {
  const [traceId, spanId] = [randomBytes(16).toString("hex"), randomBytes(8).toString("hex")];
  return { traceId, spanId, traceparent: `00-${traceId}-${spanId}-01` };
}

const byKey = (pairs: { key: string; value: unknown }[]) =>
  Object.fromEntries(pairs.map(({ key, value }) => [key, value]));

async function readTrace(queryUrl: string, traceId: string) {
  const { data } = (await (await fetch(`${queryUrl}/api/traces/${traceId}`)).json()) as { data?: JaegerTrace[] };
  const [trace] = data ?? [];
  return (trace?.spans ?? []).map((span) => ({
    id: span.spanID,
    parent: span.references[0]?.spanID,
    name: span.operationName,
    service: trace?.processes[span.processID]?.serviceName,
    attributes: byKey(span.tags),
    events: span.logs.map(({ fields }) => byKey(fields)),
  }));
}
type Spans = Awaited<ReturnType<typeof readTrace>>;

/** Waits until the trace holds a span that says this, and every span has its parent: in the trace, or the caller's. */
export const wholeTrace = (queryUrl: string, traceId: string, last: string, callerSpanId?: string) =>
  eventually(async () => {
    const spans: Spans = await readTrace(queryUrl, traceId);
    const outside = spans.filter(({ parent }) => !spans.some(({ id }) => id === parent));
    const isWhole = outside.length === 1 && outside[0]?.parent === callerSpanId;
    return isWhole && JSON.stringify(spans).includes(last) && spans;
  });
