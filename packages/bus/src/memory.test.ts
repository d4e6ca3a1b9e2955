import { expect, test } from "vitest";
import { memoryBus } from "./memory.ts";

test("a topic keeps only its newest messages for later groups, and all of them for a group that exists", async () => {
  const bus = memoryBus();
  const early = bus.consume("early", "topic", () => new Promise(() => {}));
  for (let n = 0; n < 100; n++) await bus.send([{ topic: "topic", key: "k", value: "x".repeat(500_000), headers: {} }]);
  const offsets = [];
  bus.consume("late", "topic", async (batch) => void offsets.push(...batch.map(({ offset }) => Number(offset))));
  await expect.poll(() => offsets).toEqual([92, 93, 94, 95, 96, 97, 98, 99]);
  expect(early.lag()).toBe(100);
});
