import { type Env, type Running, sleep } from "@ops-copilot/service";

type Stop = () => unknown;

/** What a launcher has started, so that it stops in the reverse order however the launch ends. */
export function createStack() {
  const stops: Stop[] = [];
  let isStopped = false;
  return {
    /** If the stack was stopped while this was starting, it is stopped too. */
    async add<T extends { stop: Stop }>(starting: T | Promise<T>) {
      if (isStopped) throw new Error("stopped while starting");
      const started = Promise.resolve(starting);
      stops.push(async () => (await started.catch(() => undefined))?.stop());
      return started;
    },
    async stop() {
      isStopped = true;
      while (stops.length > 0) await stops.pop()?.();
    },
  };
}
export type Stack = ReturnType<typeof createStack>;

export async function untilReady(services: Pick<Running, "ready">[]) {
  while (!services.every((service) => service.ready())) await sleep(10);
}

export const needsSample = (env: Env) => !env.OPS_ORDERS_URL || !env.OPS_MENUS_URL;

/** The sample stands in for whichever backend the user has not named. */
export const sampleSettings = (env: Env, url: string): Env => ({
  ...(!env.OPS_ORDERS_URL && { OPS_ORDERS_URL: url, OPS_ORDERS_MAPPING: env.OPS_ORDERS_MAPPING || "sample" }),
  ...(!env.OPS_MENUS_URL && { OPS_MENUS_URL: url, OPS_MENUS_MAPPING: env.OPS_MENUS_MAPPING || "sample" }),
  // "Try it" in the console must never reach a real backend.
  ...(!env.OPS_ORDERS_URL && !env.OPS_MENUS_URL && { OPS_SAMPLE_URL: url }),
});
