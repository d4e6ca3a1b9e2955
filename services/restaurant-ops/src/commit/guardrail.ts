import type { Commit, Criterion } from "@ops-copilot/schemas";
import type { Line, LiveMenu } from "../backend/menus.ts";
import { backendCriteria, criteriaFor, OWN_RULE, type PriceRule } from "../criteria.ts";
import type { Item } from "../menu.ts";

/** A line as it was approved. */
export type Approved = Line & { name: string; criteria: Commit["action"]["criteria"][number] };

const baht = (satang: number) => `${(satang / 100).toFixed(2).replace(".00", "")} baht`;

function boundsOf(criterion: Criterion | undefined) {
  const bounds = [criterion?.min, criterion?.max].filter((bound) => bound !== undefined);
  return bounds.map((bound) => (bound === null ? "unknown" : baht(bound))).join(" to ") || "not checked";
}

function broken(criteria: Criterion[], { name: item, price }: { name: string; price: number }) {
  for (const { name, min, max } of criteria) {
    const rule = name === OWN_RULE ? "the restaurant's own rule" : name;
    if (min === null || max === null) return `${item} cannot be checked against ${rule}, which is unknown.`;
    if (min !== undefined && price < min) return `${item} at ${baht(price)} is below ${rule} (${baht(min)}).`;
    if (max !== undefined && price > max) return `${item} at ${baht(price)} is above ${rule} (${baht(max)}).`;
  }
  return undefined;
}

function changeTo(item: Item | undefined, line: Approved) {
  if (!item) return `${line.name} is no longer on the menu.`;
  if (!("price" in line)) return undefined;
  if (item.price !== line.old_price) return `${line.name} is now ${baht(item.price)}, not ${baht(line.old_price)}.`;
  const fresh = backendCriteria(item);
  for (const criterion of fresh) {
    const [now, then] = [criterion, line.criteria.find(({ name }) => name === criterion.name)].map(boundsOf);
    if (now !== then) return `For ${line.name}, ${criterion.name} is now ${now}, not ${then}.`;
  }
  return broken(fresh, line);
}

const itemsOf = (menu: LiveMenu | undefined) => new Map(menu?.items.map((item) => [item.id, item]));

/**
 * Why these lines may no longer be written, if there is a reason. `fenced` says that the reason lies in the backend's
 * own data: its version has then moved past that of any write that passed this check before.
 */
export function guardrail(menu: LiveMenu | undefined, lines: Approved[], rules: PriceRule[]) {
  const items = itemsOf(menu);
  for (const line of lines) {
    const reason = changeTo(items.get(line.item), line);
    if (reason) return { reason, fenced: true };
  }
  for (const line of lines) {
    const reason = "price" in line && broken(criteriaFor(items.get(line.item) as Item, rules), line);
    if (reason) return { reason, fenced: false };
  }
  return undefined;
}

/** A sentence for each line whose value the menu does not show. */
export function notShown(menu: LiveMenu | undefined, lines: Approved[]) {
  const items = itemsOf(menu);
  const stock = (available: boolean) => (available ? "on sale" : "sold out");
  return lines.flatMap((line) => {
    const item = items.get(line.item);
    if (!item) return `${line.name} is not on the menu.`;
    const [shown, wanted] =
      "price" in line ? [item.price, line.price].map(baht) : [item.available, line.available].map(stock);
    return shown === wanted ? [] : `${line.name} shows ${shown}, not yet ${wanted}.`;
  });
}
