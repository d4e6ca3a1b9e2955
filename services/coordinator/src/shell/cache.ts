import { LRUCache } from "lru-cache";
import { afterStep } from "../core/evolve.ts";
import { type Conversation, newConversation } from "../core/state.ts";
import type { Step } from "../store/step.ts";
import type { Store } from "../store/store.ts";

const CACHE_BYTES = 24 * 1024 * 1024;

/** Far shorter than retention, so that no replica remembers a conversation whose rows are gone. */
const CACHE_MS = 10 * 60_000;

/** A conversation as of some step, with the step at which it took each request. */
export interface Known {
  state: Conversation;
  requestIds: Map<string, number>;
  cachedAt: number;
}

/** A rough figure, in bytes, that is cheap to work out. */
const weigh = ({ state, requestIds }: Known) =>
  6_000 +
  100 * requestIds.size +
  state.history.reduce((sum, { text }) => sum + 200 + 2 * text.length, 0) +
  state.waiting.reduce((sum, { text }) => sum + 500 + 2 * (text?.length ?? 8_000), 0) +
  state.actions.reduce((sum, { bytes }) => sum + 3 * bytes, 0);

export const unknown = (id: string): Known => ({
  state: newConversation(id),
  requestIds: new Map(),
  cachedAt: Date.now(),
});

/** May be stale at any time: the store's version check is what makes that safe. */
export function createCache(store: Store) {
  const lru = new LRUCache<string, Known>({ maxSize: CACHE_BYTES, sizeCalculation: weigh });

  function get(id: string) {
    const known = lru.get(id);
    return known && Date.now() - known.cachedAt < CACHE_MS ? known : undefined;
  }

  function record({ requestIds }: Known, step: Step, state: Conversation): Known {
    if (step.requestId !== undefined) requestIds.set(step.requestId, step.seq);
    return { state, requestIds, cachedAt: Date.now() };
  }

  /** Reads only the steps that this replica has not seen. */
  async function refresh(ids: string[]) {
    const fresh = new Map(ids.map((id) => [id, get(id) ?? unknown(id)]));
    if (ids.length === 0) return fresh;
    for (const step of await store.read([...fresh].map(([id, { state }]) => [id, state.version]))) {
      const known = fresh.get(step.conversation) as Known;
      fresh.set(step.conversation, record(known, step, afterStep(known.state, step.events)));
    }
    for (const [id, known] of fresh) keep(id, known);
    return fresh;
  }

  function keep(id: string, known: Known) {
    if (known.state.version > (get(id)?.state.version ?? 0)) lru.set(id, known);
  }

  return {
    get,
    refresh,
    advance: (known: Known, step: Step, after: Conversation) => keep(step.conversation, record(known, step, after)),
  };
}
export type Cache = ReturnType<typeof createCache>;
