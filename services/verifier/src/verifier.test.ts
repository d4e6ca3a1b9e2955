import { tryAgent } from "@ops-copilot/agent/testing";
import { expect, test } from "vitest";
import { createVerifier } from "./index.ts";

const verifier = tryAgent(createVerifier({}), { kind: "merchant", id: "m-1", grants: [] });

async function verdictOn(...lines: [value: unknown, criteria?: object[]][]) {
  const { outcome } = await verifier.delegate("verify", {
    artifact: lines.map(([value], index) => ({ id: `line-${index}`, value, detail: {} })),
    criteria: lines.flatMap(([, criteria]) => (criteria ? [criteria] : [])),
  });
  if (outcome.type !== "result") throw new Error(`Got a ${outcome.type}`);
  return outcome.results[0]?.data;
}

const limits = [
  { name: "the floor", min: 50 },
  { name: "the band", min: 40, max: 200 },
];

test.each([50, 120, 200])("bounds are inclusive: %d passes", async (value) => {
  expect(await verdictOn([value, limits])).toEqual({ pass: true, reasons: [], failed_lines: [], findings: [] });
});

test.each([
  [44, ["12% below the floor"], 50],
  [30, ["40% below the floor", "25% below the band"], 50],
  [250, ["25% above the band"], 200],
  [200.01, ["0.005% above the band"], 200],
])("%d fails with quantified reasons and the nearest value", async (value, reasons, nearest) => {
  expect(await verdictOn([value, limits])).toMatchObject({ pass: false, reasons, findings: [{ nearest }] });
});

test("a bound of zero gives no percentage", async () => {
  expect(await verdictOn([-1, [{ name: "zero", min: 0 }]])).toMatchObject({ reasons: ["below zero"] });
});

test("bounds that leave no room offer no nearest value", async () => {
  const verdict = await verdictOn([45, [...limits, { name: "the cap", max: 48 }]]);
  expect(verdict?.findings).toEqual([{ line: "line-0", problems: [expect.objectContaining({ problem: "below" })] }]);
});

test.each([
  ["an unknown bound", 60, [{ name: "the band", min: 1, max: null }]],
  ["a value that is no number", "60", limits.slice(1)],
  ["a criterion with nothing to check", 60, [{ name: "empty" }]],
  ["a rule in words", 60, [{ name: "tone", min: 1, prose: "Is polite." }]],
  ["an empty list of criteria", 60, []],
  ["a missing list of criteria", 60, undefined],
])("%s never passes", async (_, value, criteria) => {
  const verdict = await verdictOn([value, criteria]);
  expect(verdict?.pass).toBe(false);
  expect(verdict?.findings).toEqual([
    { line: "line-0", problems: [expect.objectContaining({ problem: "unchecked" })] },
  ]);
});

test("with several lines, a reason names its line", async () => {
  expect(await verdictOn([60, limits], [44, limits])).toMatchObject({
    reasons: ["line-1: 12% below the floor"],
    failed_lines: ["line-1"],
  });
});

test("a large verdict caps its details but names every failed line", async () => {
  const verdict = await verdictOn(...Array(2_000).fill([1, limits]));
  expect(verdict).toMatchObject({
    reasons: { length: 20 },
    findings: { length: 100 },
    failed_lines: { length: 2_000 },
  });
});

test("an empty artifact is a failure, not a pass", async () => {
  const { outcome } = await verifier.delegate("verify", { artifact: [], criteria: [] });
  expect(outcome).toMatchObject({ type: "failure", failure: { failure_type: "invalid_input" } });
});
