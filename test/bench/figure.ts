export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}

/** The fastest durable peer's figures, measured on the same machine. The targets that rest on them need them. */
export interface Peer {
  c512?: number;
  c64?: number;
  c1Ms?: number;
}

export interface Run {
  seconds: number;
  peer: Peer;
  /** Records a figure. One that is recorded in several rounds is reported as their median. */
  record(name: string, value: number, unit: string, target?: Pick<Figure, "atLeast" | "atMost">): void;
}

export const times = (factor: number, figure?: number) => figure && factor * figure;

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function expectThat(isRight: unknown, what: unknown) {
  if (!isRight) throw new Error(`wrong answer: ${JSON.stringify(what).slice(0, 1_000)}`);
}
