// Bundles the CLI and each service into dist/. It does nothing when no source is newer than the last build.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMP = "dist/.inputs.json";
const services = ["coordinator", "triage", "order-tracking", "restaurant-ops", "verifier"];
const entryPoints = {
  cli: "packages/cli/src/main.ts",
  "sample-backend": "packages/sample-backend/src/main.ts",
  ...Object.fromEntries(services.map((name) => [name, `services/${name}/src/main.ts`])),
};

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
const isFresh = () =>
  existsSync(STAMP) && JSON.parse(readFileSync(STAMP, "utf8")).every((file) => changedAt(file) < changedAt(STAMP));

if (!isFresh()) {
  const { build } = await import("esbuild");
  const { metafile } = await build({
    entryPoints,
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    metafile: true,
    logLevel: "error",
    // These load files that sit beside them.
    external: ["@electric-sql/pglite", "testcontainers", "pg-native", "fs-native-extensions"],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  const sources = Object.keys(metafile.inputs).filter((file) => !file.includes("node_modules") && existsSync(file));
  writeFileSync(STAMP, JSON.stringify([...sources, "pnpm-lock.yaml", "infra/build.js"]));
}
