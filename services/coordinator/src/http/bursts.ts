import { setImmediate as nextTurn } from "node:timers/promises";

/** So that connections which never stop coming cannot hold up the work. */
const MOST_TURNS = 64;

/**
 * Node accepts one new connection in each turn of its event loop. If every turn also wrote a batch, callers who do not
 * reuse their connections would be served one to a batch. So batches wait for a burst of connections to end.
 */
export function watchBursts() {
  let accepted = 0;
  let burst: Promise<void> | undefined;

  async function untilQuiet() {
    await nextTurn();
    for (let turns = 0, seen = -1; seen !== accepted && turns < MOST_TURNS; turns++) {
      seen = accepted;
      await nextTurn();
    }
    burst = undefined;
  }

  return {
    onConnection() {
      accepted++;
      burst ??= untilQuiet();
    },
    /** Undefined if there is no burst. */
    ended: () => burst,
  };
}
