import { SetupError } from "./settings.ts";

export interface Running {
  /** Whether work sent now would be done. */
  ready(): boolean;
  /** Takes no more work, finishes what it has, and lets go of everything. */
  stop(): Promise<void>;
}

const DRAIN_MS = 25_000;

/** Runs a service as this process: a wrong setting ends it with the reason, and SIGTERM drains it. */
export async function runService(start: () => Promise<Pick<Running, "stop">>) {
  try {
    const service = await start();
    let stopping = false;
    const stop = async () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => process.exit(1), DRAIN_MS);
      await service.stop();
      process.exit(0);
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    process.exit(error instanceof SetupError ? 2 : 1);
  }
}
