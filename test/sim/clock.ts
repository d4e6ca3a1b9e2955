export const EPOCH = Date.UTC(2027, 0, 1);

/** With nothing new for this long, a poller has seen all that there is to see. */
const QUIET_MS = 2_000;
const MOST_TIMERS = 100_000;

interface Timer {
  at: number;
  run?: () => void;
}

interface Poll extends Timer {
  periodMs: number;
  poller: Poller;
}

interface Poller {
  ranAt: number;
  isAlive(): boolean;
}

/**
 * Virtual time. Timers fire in order, each after every promise that the last one settled. The ticks of a hub's pollers
 * are skipped while they could find nothing, which is what makes minutes of waiting cheap.
 */
export class Clock {
  now = EPOCH;
  /** When the store next has something for a poller. */
  nextDue = () => Infinity;
  /** Latest first. */
  private readonly timers: Timer[] = [];
  private polls: Poll[] = [];
  private readonly pollers = new Map<() => void, Poller>();
  private adopting?: Poller["isAlive"];
  private stirredAt = EPOCH;
  private onIdle?: () => void;

  after(ms: number, run: () => void): Timer {
    const timer = { at: this.now + Math.max(0, Math.ceil(ms)), run };
    let index = this.timers.length;
    while (index > 0 && (this.timers[index - 1] as Timer).at <= timer.at) index--;
    this.timers.splice(index, 0, timer);
    return timer;
  }

  sleep = (ms: number) => new Promise<void>((resolve) => this.after(ms, resolve));

  /** Resolves when nothing more will happen unless someone acts. */
  idle = () => new Promise<void>((resolve) => (this.onIdle = resolve));

  /** Something changed that a poller may want to see. */
  stir() {
    this.stirredAt = this.now;
  }

  /** Takes each timer that `start` sets to be a poller's, now and whenever it is set again. */
  withPollers<T>(isAlive: Poller["isAlive"], start: () => T) {
    this.adopting = isAlive;
    const started = start();
    this.adopting = undefined;
    return started;
  }

  private setTimeout = (run: () => void, ms = 0) => {
    if (this.adopting) this.pollers.set(run, { ranAt: this.now, isAlive: this.adopting });
    const poller = this.pollers.get(run);
    if (!poller) return this.after(ms, run);
    const periodMs = Math.ceil(ms);
    const poll = { at: this.now + periodMs, run, periodMs, poller };
    this.polls = [...this.polls.filter((other) => other.poller.isAlive()), poll];
    return poll;
  };

  /** The first of its ticks that is worth running: they thin out after the last change, and stop until the store is due. */
  private timeOf({ at, periodMs, poller, run }: Poll, due: number) {
    if (!run || !poller.isAlive()) return Infinity;
    const quietMs = poller.ranAt - this.stirredAt;
    const wanted = Math.max(this.now, Math.min(due, quietMs > QUIET_MS ? Infinity : poller.ranAt + 8 * quietMs));
    return wanted <= at ? at : at + Math.ceil((wanted - at) / periodMs) * periodMs;
  }

  /** False if there is nothing left to fire. */
  private fireNext() {
    while (this.timers.length > 0 && !this.timers.at(-1)?.run) this.timers.pop();
    let at = this.timers.at(-1)?.at ?? Infinity;
    let next: Poll | undefined;
    const due = this.nextDue();
    for (const poll of this.polls) {
      const time = poll.at < at ? this.timeOf(poll, due) : Infinity;
      if (time < at) [at, next] = [time, poll];
    }
    if (at === Infinity) {
      const { onIdle } = this;
      this.onIdle = undefined;
      onIdle?.();
      return onIdle !== undefined;
    }
    this.now = at;
    if (next) {
      this.polls.splice(this.polls.indexOf(next), 1);
      next.poller.ranAt = at;
    }
    (next ?? this.timers.pop())?.run?.();
    return true;
  }

  /** Runs `main` with the global timers and `Date.now` replaced. The real event loop gets no turn meanwhile. */
  run<T>(main: () => Promise<T>) {
    const real = { setTimeout, clearTimeout, setImmediate };
    const realNow = Date.now;
    Date.now = () => this.now;
    Object.assign(globalThis, {
      setTimeout: this.setTimeout,
      clearTimeout: (timer?: Timer) => timer && Object.assign(timer, { run: undefined }),
      setImmediate: (run: () => void) => this.after(0, run),
    });
    return new Promise<T>((resolve, reject) => {
      let isDone = false;
      let fired = 0;
      // A tick that a microtask asks for runs only when no microtask is left.
      const soon = () => process.nextTick(step);
      const settled = Promise.resolve();
      const step = () => {
        try {
          if (isDone) return;
          if (++fired > MOST_TIMERS) throw new Error("the system never comes to rest");
          if (!this.fireNext()) throw new Error("the run waits for something that will never happen");
          settled.then(soon);
        } catch (error) {
          reject(error);
        }
      };
      main()
        .finally(() => (isDone = true))
        .then(resolve, reject);
      settled.then(soon);
    }).finally(() => {
      Date.now = realNow;
      Object.assign(globalThis, real);
    });
  }
}
