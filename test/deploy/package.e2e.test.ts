import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/http.ts";
import { scratchDir } from "../support/system.ts";
import { root } from "./files.ts";
import { run } from "./third-party.ts";

const INSTALL_MS = 400_000;
const scratch = scratchDir();
const clone = join(scratch.path, "clone");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
/** A user's shell: nothing from pnpm or Vitest, and none of our settings. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|pnpm_|VITEST|NODE_(ENV|PATH)|OPS_|KAFKA_|OTEL_|DATABASE_|ANTHROPIC_)/.test(name),
  ),
);
const sh = async (cwd, command, ...args) => (await run(command, args, { cwd, env })).stdout;

const sources = {
  async tarball() {
    await sh(clone, "npx", "-y", packageManager, "install", "--frozen-lockfile");
    await sh(clone, "npx", "-y", packageManager, "pack", "--out", "../ops-copilot.tgz");
    return join(scratch.path, "ops-copilot.tgz");
  },
  "git URL": async () => `git+file://${clone}`,
};

// The working tree as it would be committed, so that nothing is built or deleted in the checkout.
beforeAll(async () => {
  const files = (await sh(root, "git", "ls-files", "-coz", "--exclude-standard")).split("\0");
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(clone, file));
  await sh(clone, "git", "init");
  await sh(clone, "git", "add", ".");
  await sh(
    clone,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "--no-gpg-sign",
    "-m",
    "test",
  );
});
afterAll(scratch.stop);

const PROGRAM = `
import { httpClient } from "ops-copilot/client";
declare const process: { argv: string[] };
const [url, token] = process.argv.slice(2);
const client = httpClient({ url, token });
const actor = { kind: "customer", id: "c-1001" } as const;
const { status } = await client.ask({ conversation_id: "c", actor, text: "where is order 4821?" });
// @ts-expect-error: this line compiles only if the types are missing.
status satisfies number;
console.log(status);
await client.close();
`;

describe.for(Object.keys(sources))("installed with npm from a %s", (source) => {
  const cwd = join(scratch.path, source);
  const installed = join(cwd, "node_modules/ops-copilot");
  const folder = join(installed, "dist/package");
  const bin = join(cwd, "node_modules/.bin/ops-copilot");

  beforeAll(async () => {
    mkdirSync(cwd);
    await sh(cwd, "npm", "install", "--prefix", ".", "--prefer-offline", await sources[source]());
  }, INSTALL_MS);

  test("demo runs to its end", async () => {
    expect(await sh(cwd, bin, "demo")).toMatch(/^([1-9]\d*) of \1 checks passed/m);
  }, 120_000);

  test("start serves the console, and answers a typed program that uses the client", async () => {
    const child = spawn(bin, ["start"], { cwd, env: { ...env, OPS_PORT: "0" }, stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(child, "exit");
    onTestFinished(() => child.kill() && exited);
    let output = "";
    child.stdout.on("data", (chunk) => (output += chunk));
    const [, url, token] = await eventually(() => /Console +(\S+)\/#token=(\S+)/.exec(output), 90_000);

    const [, script] = /<script[^>]* src="(.+?)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");

    writeFileSync(join(cwd, "program.mts"), PROGRAM);
    await sh(cwd, join(root, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "program.mts");
    expect(await sh(cwd, "node", "program.mjs", url, token)).toBe("answered\n");

    child.kill();
    expect(await exited).toEqual([0, null]);
  }, 120_000);

  const scripts = () =>
    readdirSync(folder).flatMap((file) => (file.endsWith(".js") ? readFileSync(join(folder, file), "utf8") : []));

  test("a chunk that is loaded late, as by `start --kafka`, exports what is taken from it", async () => {
    const uses = scripts().flatMap((text) => [...text.matchAll(/\{ (\w+)[^{}]*\} = await import\("(\.\/.+?)"\)/g)]);
    const checks = uses.map(([, name, chunk]) => `console.log("${name}", "${name}" in await import("${chunk}"));`);
    const found = await sh(folder, "node", "--input-type=module", "-e", checks.join(""));
    expect(found).toContain("GenericContainer true");
    expect(found).not.toContain("false");
  });

  test("it holds the patched kafkajs, the published schemas and its dependencies' licences", () => {
    const withKafkajs = scripts().filter((text) => text.includes("scheduleCheckPendingRequests() {"));
    expect(withKafkajs.map((text) => text.includes("this.pending.length === 0 && scheduleAt <= 0"))).toEqual([true]);
    expect(readdirSync(join(installed, "schemas/published"))).toEqual(readdirSync(join(clone, "schemas/published")));
    const notices = readFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const name of ["kafkajs", "react", "hono"]) expect(notices).toMatch(new RegExp(`^${name}@`, "m"));
  });
});
