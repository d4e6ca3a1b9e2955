import { repeat } from "@ops-copilot/runtime";
import type { Log } from "@ops-copilot/telemetry";
import type { Step } from "../store/step.ts";
import type { Store } from "../store/store.ts";

const ALONE_POLL_MS = { least: 100, most: 2_000 };
const SHARED_POLL_MS = 10;
const SHARED_FOR_MS = 30_000;

interface Watcher {
  seq: number;
  heardAt: number;
  listen(step: Step): void;
}

/**
 * Tells watchers of each new step of a conversation, in order. This replica's steps arrive at once. Those of
 * other replicas are found by polling, which is slow until one turns up, so a lone replica hardly reads at all.
 */
export function createWatchers(
  store: Store,
  isWriting: (conversation: string) => boolean,
  log: Log,
  gather?: () => unknown,
) {
  const watched = new Map<string, Set<Watcher>>();
  let stopPolling: (() => Promise<void>) | undefined;
  let isStopped = false;
  let sharedUntil = 0;
  const isShared = () => Date.now() < sharedUntil;
  // The more that is under way, the longer each step takes to come, and the more a needless read would cost.
  const alonePollMs = () => Math.min(ALONE_POLL_MS.least + watched.size / 2, ALONE_POLL_MS.most);

  function publish(step: Step) {
    let isNews = false;
    for (const watcher of watched.get(step.conversation) ?? []) {
      if (step.seq !== watcher.seq + 1) continue;
      watcher.seq = step.seq;
      watcher.heardAt = step.at;
      watcher.listen(step);
      isNews = true;
    }
    return isNews;
  }

  async function poll() {
    const quietSince = Date.now() - (isShared() ? 0 : alonePollMs());
    const after: [string, number][] = [];
    for (const [conversation, watchers] of watched) {
      const quiet = [...watchers].filter(({ heardAt }) => heardAt <= quietSince);
      if (quiet.length > 0) after.push([conversation, Math.min(...quiet.map(({ seq }) => seq))]);
    }
    if (after.length === 0) return;
    for (const step of await store.read(after)) {
      // A step that this replica is just writing can be read before its commit is acknowledged.
      if (publish(step) && !isWriting(step.conversation)) sharedUntil = Date.now() + SHARED_FOR_MS;
    }
  }

  const pauseMs = () => (isShared() ? SHARED_POLL_MS + watched.size / 10 : alonePollMs());
  const onError = (err: unknown) => log.debug({ err }, "the poll for watched conversations failed");

  /** With nobody watching, an idle replica need not wake at all. */
  async function pollOrRest() {
    if (watched.size > 0) return poll();
    stopPolling?.();
    stopPolling = undefined;
  }

  async function stop() {
    isStopped = true;
    await stopPolling?.();
  }

  /** Returns a function that stops watching. */
  function watch(conversation: string, afterSeq: number, listen: Watcher["listen"]) {
    const watcher = { seq: afterSeq, heardAt: Date.now(), listen };
    const watchers = watched.get(conversation) ?? new Set();
    watched.set(conversation, watchers.add(watcher));
    if (!isStopped) stopPolling ??= repeat(pauseMs, pollOrRest, onError);
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) watched.delete(conversation);
    };
  }

  let gathering: { after: Map<string, number>; steps: Promise<Step[]> } | undefined;
  let reading: Promise<unknown> = Promise.resolve();

  /** The steps so far. Whatever is asked for during one query shares the next. */
  async function past(conversation: string, afterSeq: number) {
    if (!gathering) {
      const after = new Map<string, number>();
      const steps = reading.then(gather).then(() => {
        gathering = undefined;
        return store.read([...after]);
      });
      gathering = { after, steps };
      reading = steps.catch(() => {});
    }
    const { after, steps } = gathering;
    after.set(conversation, Math.min(afterSeq, after.get(conversation) ?? afterSeq));
    return (await steps).filter((step) => step.conversation === conversation && step.seq > afterSeq);
  }

  return { publish, past, watch, stop };
}
export type Watchers = ReturnType<typeof createWatchers>;
