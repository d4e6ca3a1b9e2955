import { type Actor, subjectOf } from "@ops-copilot/schemas";
import { LRUCache } from "lru-cache";
import { createRoom, eventLoopBusyShare } from "./room.ts";

const MINUTE_MS = 60_000;

/** A backlog on Kafka can wait there, so it leaves the rest of the room to callers who are holding a connection. */
const KAFKA_SHARE = 0.5;

/** Counts, on this replica, the requests that have no response yet and how fast each actor sends. */
export function createAdmission(maxRunning: number, perMinute: number) {
  const buckets = new LRUCache<string, { tokens: number; at: number }>({
    // Bounded by size, because `max` would allocate every slot at once.
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });
  const running = new Set<{ since: number }>();
  const room = createRoom(maxRunning, eventLoopBusyShare());
  const waitingForRoom: (() => void)[] = [];
  const hasKafkaRoom = () => running.size < room.size() * KAFKA_SHARE;

  return {
    isFull: () => !room.has(running.size),
    running: () => running.size,
    oldestSince: () => running.values().next().value?.since,

    /** Undefined while there is room for a request from Kafka; otherwise resolves when it is worth asking again. */
    roomForKafka: () => (hasKafkaRoom() ? undefined : new Promise<void>((resolve) => waitingForRoom.push(resolve))),

    /** Returns a function to call when the request is answered. */
    enter() {
      const ticket = { since: Date.now() };
      running.add(ticket);
      return () => {
        // Each waiter is a partition. All are woken, as one alone may hold nothing that would ever leave again.
        if (running.delete(ticket) && hasKafkaRoom()) for (const resume of waitingForRoom.splice(0)) resume();
      };
    },

    /** Takes one request from the actor's allowance. If none is left, gives the seconds until there is. */
    overLimitSeconds(actor: Actor) {
      if (perMinute === 0) return;
      const now = Date.now();
      const { tokens, at } = buckets.get(subjectOf(actor)) ?? { tokens: perMinute, at: now };
      const left = Math.min(perMinute, tokens + ((now - at) * perMinute) / MINUTE_MS);
      if (left < 1) return Math.ceil(((1 - left) * 60) / perMinute);
      buckets.set(subjectOf(actor), { tokens: left - 1, at: now });
    },
  };
}
export type Admission = ReturnType<typeof createAdmission>;
