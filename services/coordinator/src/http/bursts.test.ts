import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { watchBursts } from "./bursts.ts";

/** How many connections, coming one in each turn, were accepted by the time that a batch could go. */
async function acceptedFirst(coming) {
  const bursts = watchBursts();
  let accepted = 0;
  async function connect() {
    for (; accepted < coming; await nextTurn()) {
      accepted++;
      bursts.onConnection();
    }
  }
  const connecting = connect();
  await bursts.ended();
  const first = accepted;
  await connecting;
  return first;
}

test("a batch waits for a burst of connections, but not for one that goes on and on", async () => {
  expect(watchBursts().ended()).toBeUndefined();
  expect(await acceptedFirst(20)).toBe(20);
  expect(await acceptedFirst(1_000)).toBeLessThan(100);
});
