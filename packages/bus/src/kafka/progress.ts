import type { Batch } from "kafkajs";
import type { Incoming } from "../bus.ts";

/** How far a member has got in each of its partitions. */
export function createProgress(topic: string) {
  const partitions = new Map<number, { next: number; end: number; committed: number }>();
  return {
    /** After a rebalance, an offset from before it could undo another member's commit. */
    reset: () => partitions.clear(),

    fetched(batch: Batch) {
      const { partition, messages } = batch;
      // Counted from the last message, because the markers of transactions take offsets too.
      const end = Number(messages.at(-1)?.offset) + 1 + Number(batch.offsetLag());
      const next = Number(messages[0]?.offset);
      partitions.set(partition, { committed: next, ...partitions.get(partition), next, end });
    },

    finished(batch: Incoming[]) {
      for (const { partition, offset } of batch) {
        const state = partitions.get(partition);
        if (state) state.next = Number(offset) + 1;
      }
    },

    lag: () => [...partitions.values()].reduce((sum, { next, end }) => sum + end - next, 0),

    async commit(write: (offsets: { topic: string; partition: number; offset: string }[]) => Promise<void>) {
      const moved = [...partitions].flatMap(([partition, state]) =>
        state.next > state.committed ? [{ partition, state, next: state.next }] : [],
      );
      if (moved.length === 0) return;
      await write(moved.map(({ partition, next }) => ({ topic, partition, offset: String(next) })));
      for (const { state, next } of moved) state.committed = next;
    },
  };
}
