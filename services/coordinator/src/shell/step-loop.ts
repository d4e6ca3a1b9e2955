import { randomUUID } from "node:crypto";
import { guard, sleep } from "@ops-copilot/runtime";
import type { Log, Span } from "@ops-copilot/telemetry";
import type { Input, Rules } from "../core/decision.ts";
import { encodeStep, type Step } from "../store/step.ts";
import { type Claim, type Store, Unstorable, type Write } from "../store/store.ts";
import { type Cache, type Known, unknown } from "./cache.ts";
import { claimantIn, claimOf, createUses, displacementsOf, isShareable } from "./claims.ts";
import { giveUp, keyOf, startAgain } from "./give-up.ts";
import { createJobs, type Job, type Taken } from "./jobs.ts";
import { idOf, type Plan, plan } from "./plan.ts";

const OUTAGE_PAUSE_MS = 250;

/** This very input cannot be decided or stored, so trying again would not help. */
export class NotTaken extends Error {
  readonly code = "not_taken";
}

type Committed = Write & { span?: Span };

/** A step that displaces another conversation's action has no job of its own. One that `clearsWay` leaves its job to do. */
type Planned = Plan & { job?: Job; span?: Span; clearsWay?: boolean };

type Claiming = { job: Job; known: Known; claim: Claim; isFresh: boolean };

interface StepLoopOptions {
  store: Store;
  cache: Cache;
  rules: Rules;
  log: Log;
  gather?(): unknown;
  onCommit(steps: Committed[], outboxId: string): void;
}

/**
 * Decides inputs and writes their steps, one round at a time: whatever arrives during a round is the next batch.
 * Each conversation's inputs are taken in order. An outage of the store is waited out.
 */
export function createStepLoop({ store, cache, rules, log, gather, onCommit }: StepLoopOptions) {
  const jobs = createJobs();
  let running: Promise<void> | undefined;
  let isStoreUp = true;

  function finish(job: Job, taken: Taken) {
    jobs.remove(job);
    job.resolve(taken);
  }

  function notTaken(conversation_id: string, input: Input, err: unknown) {
    log.error({ err, conversation_id, input: input.type }, "input not taken");
    return new NotTaken(`the hub could not take it: ${(err as Error).message}`);
  }

  function refuse(job: Job, err: unknown) {
    jobs.remove(job);
    job.reject(notTaken(job.conversation, job.input, err));
  }

  /** An input that throws here, or that once ended a process, fails its own conversation's requests and no others. */
  function planOrGiveUp(known: Known, input: Input): (Plan & Pick<Planned, "clearsWay">) | undefined {
    const { state, remains } = known;
    const key = keyOf(state, input);
    const about = { conversation_id: state.id, input: input.type };
    if (remains && input.type !== "erase") {
      log.error(
        { err: remains.cause, ...about },
        "stored steps unreadable; the conversation starts again with a person",
      );
      const planned = guard(`${key} started again`, () => startAgain(known, remains, input, Date.now(), rules));
      return { ...planned, clearsWay: planned.step.requestId === undefined };
    }
    if (input.type === "request" && known.requestIds.has(input.request.id)) return;
    try {
      return guard(key, () => plan(known, input, Date.now(), rules), input.type === "request" ? input : undefined);
    } catch (err) {
      const planned = guard(`${key} given up`, () => giveUp(known, input, Date.now(), rules));
      if (!planned) throw err;
      log.error({ err, ...about }, "input not decided; its requests go to a person");
      return planned;
    }
  }

  /** With nothing to write, no version check would notice a stale cache, so only fresh state may end a job that way. */
  function planJob(job: Job, known: Known, input: Input, isFresh: boolean): Planned | undefined {
    job.needsFresh = true;
    try {
      const planned = planOrGiveUp(known, input);
      if (planned) return { job, span: job.span, ...planned };
      if (isFresh) finish(job, { state: known.state, firstSeq: known.requestIds.get(idOf(input) ?? "") });
    } catch (error) {
      if (isFresh) refuse(job, error);
    }
  }

  function announce(winners: Planned[], outboxId: string) {
    for (const { known, step, after } of winners) cache.advance(known, step, after);
    for (const { job, step, after, clearsWay } of winners) if (job && !clearsWay) finish(job, { state: after, step });
    if (winners.length > 0) onCommit(winners, outboxId);
  }

  async function commit(plans: Planned[], write: (outboxId: string) => Promise<Planned[]>) {
    const outboxId = randomUUID();
    let winners: Planned[];
    try {
      winners = await write(outboxId);
    } catch (error) {
      const owned = plans.flatMap(({ job }) => job ?? []);
      if (!(error instanceof Unstorable)) {
        for (const planned of plans)
          if (planned.job) planned.job.unacknowledged = [...(planned.job.unacknowledged ?? []), planned];
        throw error;
      }
      if (owned.length > 1) for (const one of plans) await commitBatch([one]);
      else for (const job of owned) refuse(job, error);
      return;
    }
    announce(winners, outboxId);
  }

  const commitBatch = (plans: Planned[]): Promise<void> =>
    commit(plans, async (outboxId) => {
      const won = await store.append(plans, outboxId);
      return plans.filter(({ step }) => won.has(step.conversation));
    });

  /** A step is written together with those of the conversations whose actions it displaces. */
  async function commitDisplacing(job: Job, own: Planned, displacements: ReturnType<typeof displacementsOf>) {
    const others = await cache.refresh([...displacements.keys()]);
    const plans = [own];
    for (const [id, input] of displacements) {
      const other = others.get(id) as Known;
      // Any input makes it start again, with its actions, and then they can be displaced.
      if (other.remains) {
        if (!jobs.has(id)) submit(id, { type: "wake", at: 0 }).catch(() => {});
        return;
      }
      let planned: Plan | undefined;
      try {
        planned = guard(keyOf(other.state, input), () => plan(other, input, own.step.at, rules));
      } catch (error) {
        return refuse(job, error);
      }
      // It moved on since the rivals were read, so the next round decides again.
      if (!planned) return;
      plans.push(planned);
    }
    await commit(plans, async (outboxId) => ((await store.appendTogether(plans, outboxId)) ? plans : []));
  }

  /** Reads all the claims of a round at once, and plans each job behind its fence. */
  async function planClaims(claiming: Claiming[]) {
    const found = await store.claim(claiming.map(({ claim }) => claim));
    const uses = createUses(rules);
    return found.flatMap(({ version, actions, spent }, place) => {
      const { job, known, claim, isFresh } = claiming[place] as Claiming;
      const elsewhere = {
        actions: actions.filter(({ conversation_id }) => conversation_id !== job.conversation),
        spent: uses.addedTo(spent, claim),
      };
      const planned = planJob(job, known, { ...job.input, elsewhere } as Input, isFresh);
      if (!planned) return [];
      uses.add(planned);
      return { ...planned, job, fence: { name: claim.fence, version } };
    });
  }

  /**
   * Finds by their content the writes that went through unanswered, and returns the other jobs. A write whose `seq` is
   * still free stays in doubt: the next try is for the same `seq`, so at most one of them can land.
   */
  async function settleUnacknowledged(batch: Job[], fresh: Map<string, Known>) {
    const isDecided = ({ step }: Plan) => step.seq <= (fresh.get(step.conversation)?.state.version ?? 0);
    const unacknowledged: Planned[] = batch.flatMap((job) => job.unacknowledged?.filter(isDecided) ?? []);
    if (unacknowledged.length === 0) return batch;
    const stored = await store.read([...new Map(unacknowledged.map(({ step }) => [step.conversation, step.seq - 1]))]);
    const identity = (step: Step) => `${step.conversation} ${step.seq} ${encodeStep(step)}`;
    const written = new Set(stored.map(identity));
    const landed = unacknowledged.filter(({ step }) => written.delete(identity(step)));
    for (const job of batch) job.unacknowledged = job.unacknowledged?.filter((write) => !isDecided(write));
    // Under an id of their own: the store's entry may cover other steps too, so it is left for the poller.
    announce(landed, randomUUID());
    const done = new Set(landed.map(({ job }) => job));
    return batch.filter((job) => !done.has(job));
  }

  /** A proposal that cannot even be read here fails the same way in `planJob`, which deals with that. */
  function claimFor({ input }: Job, { state }: Known) {
    const claimant = claimantIn(input);
    if (!claimant) return;
    try {
      return guard(keyOf(state, input), () => claimOf(state, claimant, Date.now(), rules));
    } catch {
      return undefined;
    }
  }

  async function round() {
    const batch = jobs.next();
    // A request for an unknown conversation is taken to be its first, so the usual path reads nothing.
    const mustRead = (job: Job) => job.needsFresh || (job.input.type !== "request" && !cache.get(job.conversation));
    const fresh = await cache.refresh(batch.filter(mustRead).map((job) => job.conversation));
    const plans: Planned[] = [];
    const claiming: Claiming[] = [];
    const firstBehind = new Map<string, Claim>();
    for (const job of batch.some(({ unacknowledged }) => unacknowledged)
      ? await settleUnacknowledged(batch, fresh)
      : batch) {
      const id = job.conversation;
      const known = fresh.get(id) ?? cache.get(id) ?? unknown(id);
      const claim = claimFor(job, known);
      if (claim) {
        const first = firstBehind.get(claim.fence);
        if (!first) firstBehind.set(claim.fence, claim);
        // It would not know what the first one does.
        if (first && !(isShareable(first) && isShareable(claim))) jobs.defer(job);
        else claiming.push({ job, known, claim, isFresh: fresh.has(id) });
        continue;
      }
      const planned = planJob(job, known, job.input, fresh.has(id));
      if (planned) plans.push(planned);
    }
    const writes: Promise<void>[] = [];
    for (const planned of claiming.length > 0 ? await planClaims(claiming) : []) {
      const displacements = displacementsOf(planned.step);
      if (displacements.size > 0) writes.push(commitDisplacing(planned.job, planned, displacements));
      else plans.push(planned);
    }
    if (plans.length > 0) writes.push(commitBatch(plans));
    for (const outcome of await Promise.allSettled(writes)) if (outcome.status === "rejected") throw outcome.reason;
  }

  async function run() {
    // Lets everything that arrived together join the first round.
    await new Promise(setImmediate);
    while (!jobs.isEmpty()) {
      await gather?.();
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

  /** Resolves once the step is durable. Rejects only if this very input cannot be taken. */
  function submit(conversation: string, input: Input, span?: Span) {
    return new Promise<Taken>((resolve, reject) => {
      jobs.add({ conversation, input, span, needsFresh: false, resolve, reject });
      running ??= run();
    });
  }

  return {
    submit,
    isBusyWith: jobs.has,
    isStoreUp: () => isStoreUp || jobs.isEmpty(),
    drained: () => running,
  };
}
export type StepLoop = ReturnType<typeof createStepLoop>;
