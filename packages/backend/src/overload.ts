import type { Fault } from "@ops-copilot/schemas";
import { BackendFault } from "./faults.ts";

const FAILURES_TO_OPEN = 20;
const PROBE_EVERY_MS = 1_000;
const MAX_WAIT_MS = 1_000;
/** A call with less time than this came late from a restart or a queue, so its timeout says nothing of the backend. */
const FAIR_MS = 2_000;

/** Opens after a run of failed calls. It then lets one call through each second, and any answer closes it. */
export function createBreaker(who: string) {
  let failures = 0;
  let nextProbeAt = 0;
  let cause: Fault["type"] = "unavailable";
  return {
    admit() {
      if (failures < FAILURES_TO_OPEN) return;
      const now = Date.now();
      if (now < nextProbeAt) {
        const traits = { untaken: true, retryAfter: (nextProbeAt - now) / 1000 };
        throw new BackendFault(cause, `${who} has failed ${failures} calls in a row, so it was not asked.`, traits);
      }
      nextProbeAt = now + PROBE_EVERY_MS;
    },
    record(givenMs: number, fault?: Fault) {
      if (fault?.type === "timeout" && givenMs < FAIR_MS) return;
      if (fault?.type !== "timeout" && fault?.type !== "unavailable") {
        failures = 0;
        return;
      }
      cause = fault.type;
      if (++failures === FAILURES_TO_OPEN) nextProbeAt = Date.now() + PROBE_EVERY_MS;
    },
  };
}

/** At most `size` calls run, and as many wait their turn, briefly. */
export function createSlots(who: string, size: number) {
  let free = size;
  const waiting = new Set<() => void>();
  const full = () =>
    new BackendFault("rate_limited", `${who} already has ${size} of our calls in hand.`, {
      untaken: true,
      retryAfter: 1,
    });
  return {
    take(deadline: number) {
      if (free > 0) return void free--;
      if (waiting.size >= size) throw full();
      return new Promise<void>((resolve, reject) => {
        const giveUp = () => {
          waiting.delete(enter);
          reject(full());
        };
        const timer = setTimeout(giveUp, Math.min(MAX_WAIT_MS, deadline - Date.now()));
        const enter = () => {
          waiting.delete(enter);
          clearTimeout(timer);
          resolve();
        };
        waiting.add(enter);
      });
    },
    release() {
      const [next] = waiting;
      if (next) next();
      else free++;
    },
  };
}
