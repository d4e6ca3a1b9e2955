import type { Clock } from "./clock.ts";
import type { Recorder } from "./history.ts";
import type { Random } from "./random.ts";

/** One life of a service. Once it has crashed, nothing that it does reaches anyone, and nothing reaches it. */
export interface Process {
  name: string;
  isAlive: boolean;
  crash(): void;
}

type Link = "store" | "bus";

export const unanswered = new Error("the store or the bus did not answer");

export const fates = ["crash_before", "crash_after", "refused", "lost_ack", "lands_late", "slow", "slow_ack"] as const;
type Fate = (typeof fates)[number];

/** Carries each call to the store or the bus, and decides what becomes of it. */
export function createNetwork(clock: Clock, random: Random, record: Recorder) {
  const network = {
    /** The chance of each fate, for any one call. */
    odds: new Map<Fate, number>(),
    downUntil: { store: 0, bus: 0 },
    /** Fates for the next calls of these names, whatever the odds. */
    planned: [] as { call: string; fate: Fate }[],
    call,
  };

  function fateOf(name: string) {
    const index = network.planned.findIndex((plan) => plan.call === name);
    if (index >= 0) return network.planned.splice(index, 1)[0]?.fate;
    for (const [fate, odds] of network.odds) if (random.chance(odds)) return fate;
  }

  function call<T>(from: Process, link: Link, what: string, effect: () => T, isIdle = false) {
    return new Promise<T>((resolve, reject) => {
      if (!from.isAlive) return;
      const name = `${from.name} ${what}`;
      const fail = () => {
        clock.stir();
        if (from.isAlive) reject(unanswered);
      };
      const outageMs = network.downUntil[link] - clock.now;
      // As with real drivers, a call in an outage mostly hangs for a while before it fails.
      if (outageMs > 0) return void clock.after(Math.min(outageMs, random.duration(500, 100_000)), fail);

      // A fault in a poll that would find nothing costs time and tests nothing.
      const fate = isIdle ? undefined : fateOf(name);
      if (fate) record({ type: "fault", kind: fate, where: name });
      if (fate === "crash_before") return from.crash();
      if (fate === "refused" || fate === "lands_late") clock.after(1, fail);
      if (fate === "refused") return;
      const isSlow = fate === "slow" || fate === "lands_late";
      // What has left a process arrives even if the process dies meanwhile.
      clock.after(isSlow ? random.duration(20, 20_000) : random.between(0, 3), () => {
        const result = effect();
        const answer = () => {
          if (fate) clock.stir();
          if (from.isAlive) resolve(result);
        };
        if (fate === "crash_after") from.crash();
        else if (fate === "lost_ack") fail();
        else if (fate === "slow_ack") clock.after(random.duration(2, 20_000), answer);
        else answer();
      });
    });
  }

  return network;
}
export type Network = ReturnType<typeof createNetwork>;
