import { expect, test } from "vitest";
import { orSkip } from "../support/servers.ts";
import { runFaults } from "./run.ts";

test("under each real fault once, nothing is lost, answered two ways, or written unapproved or twice", async ({
  skip,
}) => {
  const outcome = await orSkip(runFaults({ requests: 2_000, faults: 10 }));
  skip(!outcome);
  expect(outcome).toMatchObject({ settled: true });
  expect(Object.entries(outcome.broken).filter(([, count]) => count > 0)).toEqual([]);
  expect(outcome.writes).toBeGreaterThan(0);
  expect(outcome.statuses.answered).toBeGreaterThan(0);
}, 420_000);
