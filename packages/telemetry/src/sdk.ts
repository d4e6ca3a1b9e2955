import { trace } from "@opentelemetry/api";
import { NodeSDK, resources } from "@opentelemetry/sdk-node";

/** In a module of its own, so that a service that exports nothing never loads the SDK. */
export function startSdk(service: string) {
  // The default queue of 2,048 drops spans silently in any burst.
  process.env.OTEL_BSP_MAX_QUEUE_SIZE ??= "32768";
  process.env.OTEL_BSP_SCHEDULE_DELAY ??= "1000";
  const sdk = new NodeSDK({
    resource: resources.resourceFromAttributes({ "service.name": service, "service.namespace": "ops-copilot" }),
    // The process detector would record the command line and the user's name.
    resourceDetectors: [resources.envDetector],
    metricReaders: [],
    logRecordProcessors: [],
    textMapPropagator: null,
    // Context is passed by hand, and the default manager would hook every promise in the process.
    // @ts-expect-error The SDK takes null as "register none", although its type leaves that out.
    contextManager: null,
  });
  sdk.start();
  const otel = trace.getTracer("ops-copilot");
  // Frees the global slot, so that each service in one process has a provider, and a name, of its own.
  trace.disable();
  // A collector that is away must not turn a clean stop into a crash.
  return { otel, shutdown: () => sdk.shutdown().catch(() => {}) };
}
