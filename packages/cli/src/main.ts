#!/usr/bin/env node
import { SetupError } from "@ops-copilot/service";
import { Command } from "commander";

// Each command is loaded only when it runs, so that the small ones start at once.
const program = new Command("ops-copilot").description(
  "Multi-agent operations for food delivery, in Thai and English.",
);

program
  .command("start")
  .description("run the whole system, with a sample backend unless you name your own")
  .option("--kafka", "one process for each service, on Kafka: KAFKA_BROKERS, or one that is started for you")
  .action(async (options) => (await import("./commands/start.ts")).start(options));

program
  .command("schemas")
  .description("write the JSON Schema, AsyncAPI and OpenAPI documents of the catalogue")
  .argument("<folder>")
  .action(async (folder) => (await import("./commands/schemas.ts")).writeSchemas(folder));

await program.parseAsync().catch((error) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(error instanceof SetupError ? 2 : 1);
});
