import { spawnSync } from "node:child_process";
import type { Stack } from "@ops-copilot/cli";
import { run } from "./third-party.ts";

const DRIVER = "--storage-driver=vfs";

/** Makes a container of one of our images, and gives the words that run a command in it. */
export async function runInImage(stack: Stack, target: string, user: string | undefined, folders: object, env: object) {
  const container = (await run("buildah", [DRIVER, "from", "--pull-never", `ops-copilot-${target}`])).stdout.trim();
  await stack.add({ stop: () => run("buildah", [DRIVER, "rm", container]) });
  return [
    ...["buildah", DRIVER, "run", "--isolation=chroot", ...(user ? [`--user=${user}`] : [])],
    ...Object.entries(folders).map(([path, folder]) => `--volume=${folder}:${path}`),
    ...Object.entries(env).map(([key, value]) => `--env=${key}=${value}`),
    ...[container, "--"],
  ];
}

/** The image's own process, under buildah's. */
export function innermost(pid: number): number {
  const child = spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).stdout;
  return child ? innermost(Number.parseInt(child, 10)) : pid;
}
