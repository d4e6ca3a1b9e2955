import { BackendFault } from "@ops-copilot/backend";
import { AvailabilityChange, type Commit, type CommitOutcome, Fault, PriceChange } from "@ops-copilot/schemas";
import type { Receipt } from "../backend/menus.ts";
import { rulesOf } from "../criteria.ts";
import type { Approved } from "./guardrail.ts";

export const outcome = (state: CommitOutcome["state"], reason?: string): CommitOutcome => ({
  type: "commit",
  state,
  reason,
});

export interface Batch {
  key: string;
  lines: Approved[];
  /** How many of the action's lines come before it. */
  from: number;
}

/** An action as batches, the same on every attempt. */
export function planOf({ action, memory }: Commit, batchSize: number) {
  const schema = new Map<string, typeof PriceChange | typeof AvailabilityChange>([
    ["menu.change_price", PriceChange],
    ["menu.set_availability", AvailabilityChange],
  ]).get(action.kind);
  if (!schema) throw new Fault("invalid_input", `restaurant-ops cannot commit "${action.kind}".`);
  const { restaurant_id: restaurantId, changes } = schema.parse(action.payload);
  const lines = changes.map(
    (line, index): Approved => ({
      ...line,
      name: action.display[index] ?? line.item,
      criteria: action.criteria[index] ?? [],
    }),
  );
  const batches: Batch[] = [];
  for (let from = 0; from < lines.length; from += batchSize) {
    const part = lines.slice(from, from + batchSize);
    // A key names its lines, so that it cannot come to stand for others if the batch size is changed.
    const key = part.length === lines.length ? action.id : `${action.id}.${from + 1}-${from + part.length}`;
    batches.push({ key, lines: part, from });
  }

  const progress = (from: number, reason: string) => `${from} of ${lines.length} items were changed. ${reason}`;

  return {
    restaurantId,
    lines,
    batches,
    rules: rulesOf(memory, restaurantId),
    /** Ends at a batch. Once earlier ones are written, nothing may say that the menu is unchanged. */
    stopAt: ({ from }: Pick<Batch, "from">, state: "stale" | "refused" | "unknown", reason: string) =>
      from === 0 ? outcome(state, reason) : outcome("unknown", progress(from, reason)),
    /** The same for a fault, which the hub may retry. */
    failAt(batch: Batch | undefined, error: unknown): never {
      if (!batch?.from || !(error instanceof Fault)) throw error;
      throw new Fault(error.type, progress(batch.from, error.message), error.details);
    },
  };
}
export type Plan = ReturnType<typeof planOf>;

export const stillWorking = () => outcome("pending", "The menu backend is still working on the change.");

export const busy = () =>
  new Fault("conflict", "The menu backend is still working on another change to this menu.", { retry_after: 1 });

export function refusalOf({ item }: Receipt, { lines }: Batch) {
  const line = lines.find((line) => line.item === item);
  return `The menu backend refused the change${line ? ` to ${line.name}` : ""}.`;
}

/** Sorts what a write threw: a refusal, a write that was never taken, or one that may yet land. */
export function afterFault(error: unknown) {
  if (!(error instanceof Fault)) throw error;
  const { refusal, untaken } = error instanceof BackendFault ? error.traits : {};
  return { fault: error, kind: refusal ? "refused" : untaken ? "untaken" : "lost" } as const;
}
