import { setFlagsFromString } from "node:v8";
import { kafkaBus, kafkaSettings } from "@ops-copilot/bus";
import { readSettings, runService } from "@ops-copilot/service";
import { startTelemetry, telemetrySettings } from "@ops-copilot/telemetry";
import { startCoordinator } from "./coordinator.ts";

await runService(async () => {
  // Three times what is live, on any machine: V8's own choice would collect too often or keep too much.
  setFlagsFromString("--heap-growing-percent=200");
  const { OPS_LOG_LEVEL } = readSettings(telemetrySettings, process.env);
  const { log } = await startTelemetry("coordinator", { OPS_LOG_LEVEL });
  const bus = kafkaBus("coordinator", readSettings(kafkaSettings, process.env), log);
  const coordinator = await startCoordinator(process.env, bus);
  return { stop: () => coordinator.stop().then(bus.close) };
});
