import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const index = JSON.stringify(new URL("index.ts", import.meta.url).href);

test.each([
  ["ends by itself", ""],
  ["exits", "process.exit(1)"],
  ["crashes", "throw new Error()"],
])("every line is written, in order, when a process %s", (_, ending) => {
  const program = `
    const { log } = await (await import(${index})).startTelemetry("test", { OPS_LOG_LEVEL: "info" });
    log.info("early");
    await new Promise((resolve) => setTimeout(resolve, 150));
    log.info("late");
    log.info("สุดท้าย");
    ${ending}`;
  const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program]);
  const lines = String(stdout).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(["early", "late", "สุดท้าย"]);
});
