import type { Stack } from "@ops-copilot/cli";
import { sleep } from "@ops-copilot/service";
import { expectThat, type Run } from "./figure.ts";
import { measure, percentile } from "./load.ts";
import { askingAboutOrders, connect, orderQuestion, startWarmRig } from "./rig.ts";
import { rssMb } from "./usage.ts";

const MOST_CONNECTIONS = 8_000;

/** An open loop: requests come at this rate however they are answered, each on a free connection. */
function offering(url: string) {
  const free: ReturnType<typeof connect>[] = [];
  let opened = 0;
  return async (perSecond: number, seconds: number) => {
    const seen = { offered: 0, refused: 0, latencies: [] as number[], wrong: [] as unknown[] };
    async function one(connection: ReturnType<typeof connect>) {
      const [{ request, check }, start] = [orderQuestion(), performance.now()];
      const { status, text } = await connection.post("/v1/requests", request);
      free.push(connection);
      if (status === 429) return void seen.refused++;
      check(JSON.parse(text));
      seen.latencies.push(performance.now() - start);
    }
    const start = performance.now();
    for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
      for (; seen.offered < elapsed * perSecond && (free.length > 0 || opened < MOST_CONNECTIONS); seen.offered++) {
        if (free.length === 0) opened++;
        one(free.pop() ?? connect(url)).catch((error) => seen.wrong.push(error.message));
      }
      await sleep(5);
    }
    expectThat(seen.wrong.length === 0, seen.wrong);
    return {
      offered: seen.offered / seconds,
      served: seen.latencies.length / seconds,
      p99: percentile(seen.latencies, 0.99),
    };
  };
}

export async function overload(stack: Stack, { seconds, record }: Run) {
  const rig = await startWarmRig(stack);
  const hub = rig.pids().coordinator ?? 0;
  const capacity = (await measure({ callers: 512, seconds, caller: askingAboutOrders(rig.url) })).perSecond;
  const offer = offering(rig.url);
  const calm = await offer(capacity / 4, seconds);

  await offer(3 * capacity, 10);
  const early = rssMb(hub);
  const { offered, served } = await offer(3 * capacity, 30);
  record("Overload: offered", (100 * offered) / capacity, "% of capacity");
  record("Overload: served", (100 * served) / capacity, "% of capacity", { atLeast: 80 });
  record("Overload: the hub's memory after 40 s", (100 * rssMb(hub)) / early, "% of that after 10 s", { atMost: 110 });

  let recovery = 1;
  while (recovery < 30 && !((await offer(capacity / 4, 1)).p99 < 2 * calm.p99)) recovery++;
  record("Overload: back to a normal p99 within", recovery, "s", { atMost: 10 });
}
