import { type Bus, cloudEvent } from "@ops-copilot/bus";
import { repeat, sleep, takeEvidence } from "@ops-copilot/runtime";
import { encodeEvent, type Topics } from "@ops-copilot/schemas";
import type { Telemetry } from "@ops-copilot/telemetry";
import type { InputOf, Rules } from "../core/decision.ts";
import type { Store, Write } from "../store/store.ts";
import { createAdmission } from "./admission.ts";
import { createCache } from "./cache.ts";
import { consume } from "./consumers.ts";
import { createIntake } from "./intake.ts";
import { createOutbox } from "./outbox.ts";
import { replyTokens } from "./reply-tokens.ts";
import { report } from "./spans.ts";
import { createStepLoop } from "./step-loop.ts";
import { createWatchers } from "./watchers.ts";

const TIMER_POLL_MS = 250;
const DRAIN_MS = 5_000;
const OUTBOX_POLL_MS = 1_000;

interface HubOptions {
  bus: Bus;
  topics: Topics;
  store: Store;
  rules: Rules;
  telemetry: Telemetry;
  replySecret: string;
  callers: string[];
  maxRunning: number;
  actorRequestsPerMinute: number;
  /** Sees each step that this replica commits. */
  observe?(write: Write): void;
  /** Hears of each request that is answered as refused with no step. */
  onRefused?(): void;
  /** Awaited before each batch of reads or writes, so that what is just arriving joins it. */
  gather?(): Promise<void> | undefined;
}

/** One replica of the hub: the shell around the pure core. Any number may share a store and a bus. */
export function startHub(options: HubOptions) {
  const { bus, topics, store, rules, telemetry, gather } = options;
  const { log } = telemetry;
  const tokens = replyTokens(options.replySecret);
  const cache = createCache(store);
  const admission = createAdmission(options.maxRunning, options.actorRequestsPerMinute);

  const loop = createStepLoop({
    store,
    cache,
    rules,
    log,
    gather,
    onCommit(writes, outboxId) {
      const batch = writes.map((write) => ({ traceparent: report(telemetry, write, write.span), ...write }));
      outbox.send(batch, outboxId);
      for (const write of writes) {
        watchers.publish(write.step);
        options.observe?.(write);
      }
    },
  });
  const outbox = createOutbox({ ...options, cache, catalogue: rules.catalogue, tokens, log, submit: loop.submit });
  const watchers = createWatchers(store, loop.isBusyWith, log, gather);
  const intake = createIntake({ ...options, loop, watchers, admission });
  const { consumers, pollProgress } = consume({ ...options, loop, intake, admission, tokens });

  // A request that ended the last process may never be sent again, and is still owed its failure and a person.
  for (const input of takeEvidence() as InputOf<"request">[])
    loop.submit(input.request.conversation_id, input).catch(() => {});

  let isPolling = true;
  /** A wake goes behind the replies that are waiting, so that after an outage no deadline fires ahead of its answer. */
  async function wakeDue() {
    const at = Date.now();
    const due = await store.leaseDue(at);
    isPolling = true;
    pollProgress();
    const wake = (conversation_id: string) =>
      encodeEvent("wake", "coordinator", `${conversation_id}/${at}`, { conversation_id, at });
    if (due.length > 0) await bus.send(due.map((id) => cloudEvent(topics.replies, id, wake(id))));
  }
  function onPollError(err: unknown) {
    if (isPolling) log.warn({ err }, "polling failed; it goes on trying");
    isPolling = false;
  }
  const pollers = [
    repeat(() => TIMER_POLL_MS, wakeDue, onPollError),
    repeat(
      () => OUTBOX_POLL_MS,
      async () => {
        await outbox.clearSent().then(outbox.resend);
        if (!rules.switches.no_commits) await store.wakeHeld(Date.now());
      },
      onPollError,
    ),
  ];

  const isStoring = () => isPolling && loop.isStoreUp();
  return {
    intake,
    admission,
    consumers,
    submit: loop.submit,
    past: watchers.past,
    watch: watchers.watch,
    /** The conversation as it is in the store now. */
    load: async (id: string) => (await cache.refresh([id])).get(id)?.state,
    /** The conversation as this replica last saw it, which may be behind the store. */
    cached: (id: string) => cache.get(id)?.state,
    isStoring,
    ready: () => isStoring() && consumers.requests.ready() && consumers.replies.ready(),
    async stop() {
      admission.stopWaiting();
      await Promise.all([consumers.requests.stop(), consumers.emergencies.stop()]);
      // Whatever is still unanswered after this is durable, and another replica or the next start finishes it.
      const giveUpAt = Date.now() + DRAIN_MS;
      while (admission.running() > 0 && Date.now() < giveUpAt) await sleep(25);
      await Promise.all([consumers.replies.stop(), watchers.stop(), ...pollers.map((stop) => stop())]);
      await loop.drained();
      await outbox.drained().catch(onPollError);
    },
  };
}
export type Hub = ReturnType<typeof startHub>;
