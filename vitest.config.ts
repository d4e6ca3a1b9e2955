import { configDefaults, defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";

/** Each of these files gets a new process: it mocks a module, or must be the first to load the product. */
const isolated = [
  "packages/bus/src/kafka/kafkajs.int.test.ts",
  "packages/local-servers/src/*.test.ts",
  "services/coordinator/src/store/pglite.int.test.ts",
  "test/patterns/patterns.test.ts",
];
/** These hold a restart to a time limit, so they run last, when nothing else competes for the machine. */
const restarts = ["test/faults/start.e2e.test.ts", "test/planted/bugs.e2e.test.ts"];
/** Their tests need the packed product, so test/deploy/package.e2e.test.ts runs them. */
const examples = ["examples/**"];

const usual = {
  testTimeout: 30_000,
  hookTimeout: 120_000,
  // The slow files spend most of their time waiting for a timeout to pass, so this is more than a small machine's cores.
  maxWorkers: 4,
  // Optimising PGlite's WebAssembly would take longer than the tests' few queries do.
  execArgv: ["--liftoff-only"],
};

export default defineConfig({
  test: {
    globalSetup: "test/support/servers-setup.ts",
    teardownTimeout: 30_000,
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { ...usual, name: "isolated", include: isolated } },
      { test: { ...usual, name: "restarts", include: restarts, sequence: { groupOrder: 1 } } },
      // Loading the product and training its router take longer than most files' tests, so files share processes.
      {
        test: {
          ...usual,
          name: "shared",
          isolate: false,
          exclude: [...configDefaults.exclude, ...isolated, ...restarts, ...examples],
        },
      },
    ],
  },
});
