import { randomUUID } from "node:crypto";
import { sleep } from "@ops-copilot/service";
import type { Log, Span } from "@ops-copilot/telemetry";
import { decide } from "../core/decide.ts";
import { digest, type Input, type Rules } from "../core/decision.ts";
import { eventsOf } from "../core/events.ts";
import { afterStep } from "../core/evolve.ts";
import { readProposal } from "../core/proposals.ts";
import type { Conversation } from "../core/state.ts";
import { encodeStep, type Step } from "../store/step.ts";
import { type Claim, type Store, Unstorable, type Write } from "../store/store.ts";
import { type Cache, type Known, unknown } from "./cache.ts";

const STEPS_PER_STATEMENT = 512;
const OUTAGE_PAUSE_MS = 250;

/** What came of an input. With no `step`, nothing was written, and `state` is fresh from the store. */
export interface Taken {
  state: Conversation;
  step?: Step;
}

/** This very input cannot be decided or stored, so trying again would not help. */
export class NotTaken extends Error {}

export type Committed = Write & { span?: Span };

interface Job {
  conversation: string;
  input: Input;
  span?: Span;
  claim?: Claim;
  needsFresh: boolean;
  /** The last write tried. If the store then failed, it may have gone through. */
  inDoubt?: Write;
  resolve(taken: Taken): void;
  reject(error: unknown): void;
}

type Plan = Committed & { job?: Job; known: Known };

export const fingerprintOf = ({ request }: Extract<Input, { type: "request" }>) => {
  const sorted = (_: string, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const { actor, text, command } = request;
  return digest(actor.kind, actor.id, actor.grants.toSorted(), text, command && JSON.stringify(command, sorted)).slice(
    0,
    16,
  );
};

interface Parts {
  store: Store;
  cache: Cache;
  rules: Rules;
  log: Log;
  onCommit(steps: Committed[], outboxId: string): void;
}

/**
 * Decides inputs and writes their steps, one round at a time: whatever arrives during a round is the next batch.
 * Each conversation's inputs are taken in order. An outage of the store is waited out.
 */
export function createStepLoop({ store, cache, rules, log, onCommit }: Parts) {
  const queues = new Map<string, Job[]>();
  let running: Promise<void> | undefined;
  let isStoreUp = true;

  function finish(job: Job, settle: () => void) {
    const queue = queues.get(job.conversation);
    queue?.shift();
    // Re-inserted at the back, so that a busy conversation cannot starve the rest.
    queues.delete(job.conversation);
    if (queue?.length) queues.set(job.conversation, queue);
    settle();
  }

  function refuse(job: Job, err: unknown) {
    log.error({ err, conversation_id: job.conversation, input: job.input.type }, "input not taken");
    finish(job, () => job.reject(new NotTaken(`the hub could not take it: ${(err as Error).message}`)));
  }

  function plan(known: Known, input: Input, now: number): Plan | undefined {
    const { state: before, requestIds } = known;
    const isRequest = input.type === "request";
    if (isRequest && requestIds.has(input.request.id)) return;
    const events = decide(before, input, now, rules);
    if (events.length === 0) return;
    const step: Step = {
      conversation: before.id,
      seq: before.version + 1,
      at: now,
      input: input.type,
      requestId: isRequest ? input.request.id : undefined,
      fingerprint: isRequest ? fingerprintOf(input) : undefined,
      events,
    };
    return { known, step, before, after: afterStep(before, events) };
  }

  function planJob(job: Job, known: Known, input: Input, isFresh: boolean): Plan | undefined {
    try {
      const planned = plan(known, input, Date.now());
      if (planned) return { ...planned, job, span: job.span };
      // With nothing to write, no version check would notice a stale cache.
      if (isFresh) finish(job, () => job.resolve({ state: known.state }));
      else job.needsFresh = true;
    } catch (error) {
      refuse(job, error);
    }
  }

  async function commit(plans: Plan[], write: (outboxId: string) => Promise<Plan[]>) {
    for (const planned of plans) if (planned.job) Object.assign(planned.job, { needsFresh: true, inDoubt: planned });
    const outboxId = randomUUID();
    try {
      const winners = await write(outboxId);
      for (const { job } of plans) if (job) job.inDoubt = undefined;
      for (const { known, step, after } of winners) cache.advance(known, step, after);
      if (winners.length > 0) onCommit(winners, outboxId);
      for (const { job, step, after } of winners) if (job) finish(job, () => job.resolve({ state: after, step }));
    } catch (error) {
      if (!(error instanceof Unstorable)) throw error;
      const jobs = plans.flatMap(({ job }) => job ?? []);
      if (jobs.length > 1) for (const one of plans) await commitBatch([one]);
      else for (const job of jobs) refuse(job, error);
    }
  }

  const commitBatch = (plans: Plan[]): Promise<void> =>
    commit(plans, async (outboxId) => {
      const won = await store.append(plans, outboxId);
      return plans.filter(({ step }) => won.has(step.conversation));
    });

  /** A proposal may displace actions of other conversations, so their steps and its own are written as one. */
  async function commitProposal(job: Job, claim: Claim, known: Known, isFresh: boolean) {
    const { version, actions } = await store.rivals(claim);
    const rivals = actions.filter(({ conversation_id }) => conversation_id !== job.conversation);
    const own = planJob(job, known, { ...job.input, rivals } as Input, isFresh);
    if (!own) return;
    const displaced = eventsOf(own.step.events, "action_displaced");
    const plans = [own];
    for (const [id, other] of await cache.refresh([...new Set(displaced.map((event) => event.conversation_id))])) {
      const action_ids = displaced.filter((event) => event.conversation_id === id).map((event) => event.id);
      const planned = plan(other, { type: "displace", action_ids }, own.step.at);
      // It moved on since the rivals were read, so the next round decides again.
      if (!planned) return;
      plans.push(planned);
    }
    const fence = { subject: claim.subject, version };
    await commit(plans, async (outboxId) => ((await store.appendTogether(plans, outboxId, fence)) ? plans : []));
  }

  /** A write whose answer was lost is found by its content. The outbox sends its messages. */
  async function settleDoubts(jobs: Job[]) {
    const doubts = jobs.flatMap((job) => (job.inDoubt ? { job, ...job.inDoubt } : []));
    if (doubts.length === 0) return;
    const stored = await store.read(doubts.map(({ step }) => [step.conversation, step.seq - 1]));
    for (const { job, step, after } of doubts) {
      job.inDoubt = undefined;
      const found = stored.find(({ conversation, seq }) => conversation === step.conversation && seq === step.seq);
      if (found && encodeStep(found) === encodeStep(step)) finish(job, () => job.resolve({ state: after, step }));
    }
  }

  function nextJobs() {
    const jobs: Job[] = [];
    const subjects = new Set<string>();
    for (const [job] of queues.values()) {
      if (!job || (job.claim && subjects.has(job.claim.subject))) continue;
      if (job.claim) subjects.add(job.claim.subject);
      if (jobs.push(job) === STEPS_PER_STATEMENT) break;
    }
    return jobs;
  }

  async function round() {
    if (!isStoreUp) await settleDoubts(nextJobs());
    const jobs = nextJobs();
    // A request for an unknown conversation is taken to be its first, so the usual path reads nothing.
    const mustRead = (job: Job) => job.needsFresh || (job.input.type !== "request" && !cache.get(job.conversation));
    const fresh = await cache.refresh(jobs.filter(mustRead).map((job) => job.conversation));
    const plans: Plan[] = [];
    const writes: Promise<void>[] = [];
    for (const job of jobs) {
      const id = job.conversation;
      const known = fresh.get(id) ?? cache.get(id) ?? unknown(id);
      if (job.claim) {
        writes.push(commitProposal(job, job.claim, known, fresh.has(id)));
        continue;
      }
      const planned = planJob(job, known, job.input, fresh.has(id));
      if (planned) plans.push(planned);
    }
    if (plans.length > 0) writes.push(commitBatch(plans));
    for (const outcome of await Promise.allSettled(writes)) if (outcome.status === "rejected") throw outcome.reason;
  }

  async function run() {
    // Lets everything that arrived together join the first round.
    await new Promise(setImmediate);
    while (queues.size > 0) {
      try {
        await round();
        isStoreUp = true;
      } catch (err) {
        if (isStoreUp) log.error({ err }, "the store is failing; waiting for it");
        isStoreUp = false;
        await sleep(OUTAGE_PAUSE_MS);
      }
    }
    running = undefined;
  }

  function claimOf(input: Input): Claim | undefined {
    if (input.type !== "reply" || input.reply.outcome.type !== "propose") return;
    const { proposal } = input.reply.outcome;
    const read = readProposal(rules.catalogue, proposal);
    if (typeof read !== "string") return { subject: read.subject, kind: proposal.kind, resources: read.resources };
  }

  return {
    /** Resolves once the step is durable. Rejects only if this very input cannot be taken. */
    submit: (conversation: string, input: Input, span?: Span) =>
      new Promise<Taken>((resolve, reject) => {
        const job = { conversation, input, span, claim: claimOf(input), needsFresh: false, resolve, reject };
        const queue = queues.get(conversation);
        if (queue) queue.push(job);
        else queues.set(conversation, [job]);
        running ??= run();
      }),
    isBusyWith: (conversation: string) => queues.has(conversation),
    isStoreUp: () => isStoreUp,
    drained: () => running,
  };
}
export type StepLoop = ReturnType<typeof createStepLoop>;
