import { existsSync, readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** Linux only: elsewhere every figure is NaN. */
const read = (pid: number, file: string) =>
  existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/${file}`, "utf8") : "";

/** CPU time of a process and its children. */
export function cpuMs(pid: number): number {
  const fields = read(pid, "stat").split(") ").at(-1)?.split(" ") ?? [];
  const ticks = [11, 12, 13, 14].reduce((sum, index) => sum + Number(fields[index]), 0);
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return children.reduce((sum, child) => sum + (cpuMs(Number(child)) || 0), ticks * MS_PER_TICK);
}

export const rssMb = (pid: number) => Number(/VmRSS:\s*(\d+)/.exec(read(pid, "status"))?.[1]) / 1024;
