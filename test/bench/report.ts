import type { Figure } from "./figure.ts";
import { median } from "./load.ts";

export const rounded = (value: number) => Number(value.toPrecision(value >= 1_000 ? 4 : 3));

/** One row of a Markdown table, for a figure that was recorded once or more. The median is held against the target. */
function row(rounds: Figure[]) {
  const { name, unit, atLeast, atMost } = rounds[0] as Figure;
  const values = rounds.map(({ value }) => rounded(value));
  const middle = median(rounds.map(({ value }) => value));
  const target =
    atLeast === undefined ? atMost !== undefined && `at most ${rounded(atMost)}` : `at least ${rounded(atLeast)}`;
  const isMet = middle >= (atLeast ?? middle) && middle <= (atMost ?? middle);
  const spread = values.length > 1 ? [`${Math.min(...values)} to ${Math.max(...values)}`, values.join(", ")] : ["", ""];
  const cells = [name, `${rounded(middle)} ${unit}`, ...spread, target ? `${target}: ${isMet ? "met" : "MISSED"}` : ""];
  return { text: `| ${cells.join(" | ")} |`, isMissed: Boolean(target) && !isMet };
}

export function report(figures: Iterable<Figure[]>) {
  const rows = Array.from(figures, row);
  const head = ["| Measure | Median | Range | Each round | Target |", "| --- | --- | --- | --- | --- |"];
  return { table: [...head, ...rows.map(({ text }) => text)].join("\n"), isMissed: rows.some((row) => row.isMissed) };
}
