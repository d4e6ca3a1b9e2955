import { expect, test } from "vitest";
import { statusOf } from "./status.ts";

const usual = { placed: 5, cooking: 20, ready: 10, on_the_way: 30 };
const at = (minutes) => Date.now() + minutes * 60_000;
const read = (stages, more) =>
  statusOf("1", { events: stages.map(([status, minutes]) => ({ status, at: at(minutes) })), ...more }, usual);
const overdue = { promised_at: at(-10) };

test.each([
  ["not_accepted", [["placed", -30]]],
  [
    "kitchen_backlog",
    [
      ["cooking", -60],
      ["delivering", -5],
    ],
  ],
  [
    "waiting_for_courier",
    [
      ["ready", -40],
      ["cooking", -62],
    ],
  ],
  [
    "slow_delivery",
    [
      ["picked_up", -40],
      ["delivering", -20],
    ],
  ],
  [undefined, [["cooking", -15]]],
])("the reason for a delay is the stage that overran most: %s", (reason, stages) => {
  const { late, delay_reason } = read(stages, overdue);
  expect([late, delay_reason]).toEqual([true, reason]);
});

test("a stage that the order has left, at an unknown time, is not blamed", () => {
  expect(read([["placed", -60]], { ...overdue, status: "delivering" })).not.toHaveProperty("delay_reason");
});

test("with no promised time, or no estimate before it, lateness is not known", () => {
  expect(read([["cooking", -90]], { eta_minutes: 5 })).not.toHaveProperty("late");
  expect(read([["cooking", -5]], { promised_at: at(20) })).not.toHaveProperty("late");
});

test("an estimate that has passed is no ETA", () => {
  expect(read([["delivering", -9]], { eta_at: at(-3) })).not.toHaveProperty("eta_minutes");
});

test("a delivered order is judged by when it came", () => {
  expect(read([["delivered", -20]], overdue).late).toBe(false);
  expect(read([["delivered", -3]], overdue).minutes_late).toBe(7);
});
